#include "core/platform/file_stamp.h"
#include "core/platform/local_socket.h"
#include "core/platform/mapping.h"
#include "tests/portable/checks.h"

#include <cstdio>
#include <fstream>
#include <random>

namespace numascape::portable {

void checkFiles() {
    using platform::FileStamp;
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("numascape-" + std::to_string(std::random_device()()));
    CHECK(std::filesystem::create_directory(folder));
    const std::string text = "one\r\ntwo\x1a\n";
    const std::filesystem::path plain = folder / "plain";
    const std::filesystem::path foreign = folder / u8"Größe-节点";
    for (const std::filesystem::path& path : {plain, foreign})
        std::ofstream(path, std::ios::binary) << text;

    const FileStamp first = FileStamp::of(foreign);
    CHECK(first.size == std::ssize(text) && first == FileStamp::of(foreign) && first != FileStamp::of(plain));
    CHECK(FileStamp::of(folder).empty() && FileStamp::of(folder / "absent").empty());
    std::filesystem::last_write_time(foreign, std::filesystem::last_write_time(foreign) + std::chrono::seconds(2));
    CHECK(first != FileStamp::of(foreign));

    std::FILE* file = std::fopen(plain.string().c_str(), "rb");
    CHECK(FileStamp::ofOpen(fileno(file)) == FileStamp::of(plain));
    CHECK(platform::Mapping(fileno(file), text.size()).view() == text);
    std::fclose(file);

    std::string response;
    CHECK(!platform::LocalSocket((folder / "absent").string(), "GET").receive(response, 0) && response.empty());
    std::filesystem::remove_all(folder);
}

} // namespace numascape::portable
