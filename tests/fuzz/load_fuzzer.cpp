#include "core/io/load.h"
#include "core/io/save.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <cstdint>

namespace {

numascape::io::Loaded loadInput(const QByteArray& bytes) {
    numascape::Progress progress;
    return numascape::io::load(std::array{numascape::io::Source{QStringLiteral("input"), bytes}}, progress);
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
    constexpr std::size_t packedOneIn = 8;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto loaded = loadInput(bytes);
    if (loaded.scenario.current()->pending->size() > quickToSave)
        return -1;
    for (const numascape::InputError& fault : loadInput(numascape::io::toYaml(loaded.scenario)).faults)
        qFatal("the saved file does not open: %s: %s", fault.object.c_str(), fault.what());
    if (size % packedOneIn == 0)
        loadInput(packed(bytes));
    return 0;
}
