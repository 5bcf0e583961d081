#pragma once

namespace numascape::ui {

class Workbench;

void installWhy(Workbench& workbench);

} // namespace numascape::ui
