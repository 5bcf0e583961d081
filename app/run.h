#pragma once

namespace numascape::app {

/// The whole program: a subcommand if the first argument names one, else the window. Gives the exit status.
int run(int argc, char** argv);

} // namespace numascape::app
