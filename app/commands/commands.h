#pragma once

#include "app/command.h"
#include "core/questions/question.h"

/// Each command has its own file, and run.cpp lists them all.
namespace numascape::app {

Command showCommand();
Command explainCommand();
Command placeCommand();
Command refreshCommand();
Command renderCommand();
std::vector<Command> lessonCommands();
Command measureCommand();
/// It answers as a table, JSON, CSV or PDF, and can save the scenario with the first proposal applied.
Command questionCommand(const Question& question);
/// Prints what `-o` and `--table` ask for.
void printReply(const Invocation& invocation, const Reply& reply);

} // namespace numascape::app
