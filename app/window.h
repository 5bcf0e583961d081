#pragma once

namespace numascape::app {

/// `numascape [FILE...]`: makes the application, opens the window and runs until it closes.
int runWindow(int argc, char** argv);

} // namespace numascape::app
