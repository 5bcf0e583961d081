#pragma once

#include <QDir>
#include <QString>

#include <functional>

namespace numascape::test {

class ChangingWindow;

/// One thing that the user does, and how to tell that the window has answered it.
struct Interaction {
    QString name;
    std::function<void()> input;
    std::function<bool()> answered = [] { return true; };
};

/// Gives the input, and returns once it is answered.
using InteractionRunner = std::function<void(const Interaction&)>;

/// A planner's week on the 300 nodes of tools/make_fleet.py, which one test checks and one benchmark times. The window
/// shows the first week. `folder` holds week-2.json, and gets plan.yaml, diff.csv and diff.png.
void walkThroughWeek(ChangingWindow& user, const QDir& folder, const InteractionRunner& run);

} // namespace numascape::test
