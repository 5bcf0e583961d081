#pragma once

/// The standard streams, which Windows treats differently.
namespace numascape::platform {

inline constexpr int standardInput = 0;
inline constexpr int standardOutput = 1;

/// Makes them carry bytes unchanged, and a console show those as UTF-8, for as long as it lives.
class ByteStreams {
public:
    ByteStreams();
    ByteStreams(const ByteStreams&) = delete;
    ByteStreams& operator=(const ByteStreams&) = delete;
    ~ByteStreams();

private:
    unsigned formerCodePage_;
};

/// Whether someone watches standard error, so that progress is worth telling.
bool errorsGoToTerminal();
/// Closes the console that Windows opens for a program that is started by a click.
void closeOwnConsole();

} // namespace numascape::platform
