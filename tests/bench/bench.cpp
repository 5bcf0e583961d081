#include "app/run.h"
#include "core/text/words.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/first_picture.h"

#include <cstdio>
#include <map>

int main(int argc, char** argv) {
    using namespace numascape;
    if (argc == 2 && std::string_view(argv[1]) == "start") {
        bench::FirstPicture::endProcess();
        return app::run(1, argv);
    }
    const std::map<std::string_view, void (*)(const QString&)> benchmarks{
        {"place", bench::placeAll},     {"verdicts", bench::judgePods}, {"admit", bench::admitPods},
        {"plan", bench::askQuestions},  {"open", bench::openFile},      {"simdjson", bench::parseJson},
        {"libyaml", bench::parseYaml},  {"window", bench::useWindow},   {"fleet", bench::walkFleet},
        {"claims", bench::claimDevices}};
    if (argc != 3 || !benchmarks.contains(argv[1])) {
        std::fputs("Run it through ./dev bench.\n", stderr);
        return 2;
    }
    try {
        benchmarks.at(argv[1])(QString::fromLocal8Bit(argv[2]));
        return 0;
    } catch (const InputError& error) {
        std::fprintf(stderr, "%s\n", qPrintable(text::say(error)));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}
