#pragma once

namespace numascape::ui {

class Workbench;

void installScores(Workbench& workbench);

} // namespace numascape::ui
