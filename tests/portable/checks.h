#pragma once

#include <string>

/// The tests that need no Qt, and so run wherever the core compiles.
namespace numascape::portable {

void check(bool holds, const char* statement, int line);

void checkNumbers();
void checkFiles();
void checkSelectors();
/// Returns every placement that it made, which must be the same text on every system.
std::string checkPlacements();

} // namespace numascape::portable

#define CHECK(...) numascape::portable::check(__VA_ARGS__, #__VA_ARGS__, __LINE__)
