#pragma once

#include <cstddef>
#include <string_view>

namespace numascape::platform {

/// A file mapped into memory. Touching a page that the file has lost since would end the program with SIGBUS; here
/// the text reads as zeros from that page on. Windows lets nobody cut a mapped file.
class Mapping {
public:
    Mapping(int descriptor, std::size_t size);
    ~Mapping();
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;

    /// Empty if the file could not be mapped.
    std::string_view view() const;
    bool lostPages() const;

    struct Range;

private:
    Range* range_ = nullptr;
};

} // namespace numascape::platform
