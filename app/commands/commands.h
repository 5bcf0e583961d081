#pragma once

#include "app/command.h"

/// A file each; run.cpp lists them.
namespace numascape::app {

Command showCommand();
Command explainCommand();
Command placeCommand();
Command fitCommand();
Command drainCommand();
Command sizeCommand();
Command compareCommand();
Command checkCommand();
Command movesCommand();
Command renderCommand();

} // namespace numascape::app
