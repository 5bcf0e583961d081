#include "core/io/load.h"
#include "core/io/save.h"

namespace {

numascape::io::Loaded loadInput(const QByteArray& bytes) {
    numascape::Progress progress;
    return numascape::io::load(std::array{numascape::io::Source{QStringLiteral("input"), bytes}}, progress);
}

} // namespace

/// No input may crash the readers, and whatever they make of it must open again once it is saved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t quickToSave = 200;
    const auto loaded = loadInput(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    if (loaded.scenario.current()->pending->size() > quickToSave)
        return -1;
    for (const numascape::InputError& fault : loadInput(numascape::io::toYaml(loaded.scenario)).faults)
        qFatal("the saved file does not open: %s: %s", fault.object.c_str(), fault.what());
    return 0;
}
