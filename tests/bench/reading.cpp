#include "tests/bench/benchmarks.h"
#include "tests/bench/measure.h"

#include <QFile>

#include <simdjson.h>
#include <yaml.h>

#include <fstream>

namespace numascape::bench {
namespace {

/// A field of Linux's /proc/self/status.
double megabytesOf(std::string_view field) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);)
        if (line.starts_with(field))
            return std::stod(line.substr(field.size())) * 1024 / 1e6;
    return 0;
}

} // namespace

void openFile(const QString& path) {
    ClusterPtr cluster;
    print("open", {costOf([&] { cluster = clusterIn(path); })});
    print("peak", megabytesOf("VmHWM:"));
    print("resident", megabytesOf("VmRSS:"));
}

void parseJson(const QString& path) {
    simdjson::padded_string bytes;
    simdjson::dom::parser parser;
    const auto parse = [&] { expect(parser.parse(bytes).error() == simdjson::SUCCESS, "valid JSON"); };
    print("read and parse", {costOf([&] {
              bytes = simdjson::padded_string::load(QFile::encodeName(path).toStdString()).value();
              parse();
          })});
    print("parse again", {costOf(parse)});
}

void parseYaml(const QString& path) {
    std::FILE* file = std::fopen(QFile::encodeName(path).constData(), "rb");
    expect(file != nullptr, "a file");
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    print("read and parse", {costOf([&] {
              for (bool more = true; more;) {
                  yaml_event_t event;
                  expect(yaml_parser_parse(&parser, &event) != 0, "valid YAML");
                  more = event.type != YAML_STREAM_END_EVENT;
                  yaml_event_delete(&event);
              }
          })});
    yaml_parser_delete(&parser);
    std::fclose(file);
}

} // namespace numascape::bench
