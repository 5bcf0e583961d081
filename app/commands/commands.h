#pragma once

#include "app/command.h"

/// A file each; run.cpp lists them.
namespace numascape::app {

Command showCommand();
Command explainCommand();
Command placeCommand();

} // namespace numascape::app
