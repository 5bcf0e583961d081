#include "core/platform/local_socket.h"

#ifdef _WIN32
#include <winsock2.h>
// It needs the header above.
#include <afunix.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#endif

#include <array>

namespace numascape::platform {
namespace {

#ifdef _WIN32
using Socket = SOCKET;
constexpr int withoutSignal = 0;
const auto pollSockets = WSAPoll;
const auto closeSocket = closesocket;

Socket openSocket() {
    WSADATA version;
    WSAStartup(MAKEWORD(2, 2), &version);
    return WSASocketW(AF_UNIX, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}
#else
using Socket = int;
constexpr int withoutSignal = MSG_NOSIGNAL;
constexpr auto pollSockets = ::poll;
constexpr auto closeSocket = ::close;

Socket openSocket() {
    const Socket opened = ::socket(AF_UNIX, SOCK_STREAM, 0);
    ::fcntl(opened, F_SETFD, FD_CLOEXEC);
    return opened;
}
#endif

} // namespace

LocalSocket::LocalSocket(const std::string& path, std::string_view request)
    : handle_(static_cast<std::intptr_t>(openSocket())) {
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    const auto own = static_cast<Socket>(handle_);
    sent_ = ::connect(own, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
            ::send(own, request.data(), request.size(), withoutSignal) == std::ssize(request);
}

LocalSocket::~LocalSocket() {
    closeSocket(static_cast<Socket>(handle_));
}

bool LocalSocket::receive(std::string& response, int milliseconds) const {
    pollfd waiting{static_cast<Socket>(handle_), POLLIN, 0};
    if (!sent_ || pollSockets(&waiting, 1, milliseconds) <= 0)
        return sent_;
    std::array<char, 65'536> buffer{};
    const auto size = ::recv(waiting.fd, buffer.data(), buffer.size(), 0);
    if (size > 0)
        response.append(buffer.data(), static_cast<std::size_t>(size));
    return size > 0;
}

} // namespace numascape::platform
