#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace numascape::platform {

/// A connection to a Unix domain socket. QLocalSocket would look for a named pipe on Windows.
class LocalSocket {
public:
    /// Connects, and sends the request. If either fails, the first `receive` gives false.
    LocalSocket(const std::string& path, std::string_view request);
    LocalSocket(const LocalSocket&) = delete;
    LocalSocket& operator=(const LocalSocket&) = delete;
    ~LocalSocket();

    /// Appends what comes within that time. Gives false once the other side has closed.
    bool receive(std::string& response, int milliseconds) const;

private:
    std::intptr_t handle_;
    bool sent_ = false;
};

} // namespace numascape::platform
