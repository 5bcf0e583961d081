#pragma once

namespace numascape::ui {

class Workbench;

void installTables(Workbench& workbench);

} // namespace numascape::ui
