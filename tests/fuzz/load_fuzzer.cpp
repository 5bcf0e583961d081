#include "core/io/load.h"
#include "core/io/save.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <cstdint>
#include <set>

namespace {

numascape::io::Loaded loadInput(const QByteArray& bytes, const numascape::ClusterPtr& base = nullptr,
                                const numascape::io::Destination& destination = {}) {
    numascape::Progress progress;
    return numascape::io::load(std::array{numascape::io::Source{QStringLiteral("input"), bytes}}, progress, base,
                               destination);
}

void checkOpensAgain(const numascape::Scenario& scenario) {
    QByteArray saved;
    try {
        saved = numascape::io::toYaml(scenario);
    } catch (const numascape::InputError&) {
        return; // past a limit, it refuses to save
    }
    for (const numascape::InputError& fault : loadInput(saved).faults)
        qFatal("the saved file does not open: %s: %s", fault.object.c_str(), fault.what());
}

/// As the window does when the text is pasted for a pool of an open scenario.
void pasteOntoCluster(const QByteArray& bytes) {
    static const numascape::ClusterPtr base = loadInput(R"(
--- {kind: Node, metadata: {name: n1}, status: {capacity: {cpu: 8, memory: 32Gi, pods: 9}}}
--- {kind: Node, metadata: {name: n2}, status: {capacity: {cpu: 24, memory: 96Gi, nvidia.com/gpu: 4, pods: 9}}}
--- {kind: Pod, metadata: {name: a}, spec: {nodeName: n1, containers: [{name: a, resources: {limits: {cpu: 2, memory: 1Gi}}}]}}
--- {kind: Pod, metadata: {name: b}, spec: {priorityClassName: high, containers: [{name: a}]}}
)")
                                                  .scenario.current();
    const std::set pool{numascape::Symbol("n1"), numascape::Symbol("n2")};
    numascape::Scenario scenario{.start = base};
    const numascape::ClusterPtr after = loadInput(bytes, base, {"pool", pool}).scenario.current();
    scenario.record(numascape::imported(*base, after));
    checkOpensAgain(scenario);
}

/// A tar of the whole input and of its first half. Checksums would keep most mutations out of an archive's members.
QByteArray packed(const QByteArray& bytes) {
    constexpr qsizetype roomForHeaders = 32'768;
    QByteArray tar(2 * bytes.size() + roomForHeaders, '\0');
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_ustar(writer);
    archive_write_open_memory(writer, tar.data(), tar.size(), &used);
    for (const qsizetype size : {bytes.size(), bytes.size() / 2}) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, size == bytes.size() ? "n1/whole" : "n1/lscpu");
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, size);
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.data(), size);
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return tar.first(static_cast<qsizetype>(used));
}

} // namespace

/// No input may crash the readers, and whatever they make of it must open again once it is saved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t quickToSave = 200;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    numascape::Scenario scenario = loadInput(bytes).scenario;
    if (scenario.current()->pending->size() > quickToSave)
        return -1;
    checkOpensAgain(scenario);
    // The size chooses, so that a mutation can reach each of these, and no input pays for all.
    constexpr std::size_t ways = 8;
    if (size % ways == 0)
        loadInput(packed(bytes));
    else if (size % ways == 1)
        pasteOntoCluster(bytes);
    return 0;
}
