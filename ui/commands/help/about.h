#pragma once

class QWidget;

namespace numascape::ui {

/// The About box, which names the versions modelled.
void showAbout(QWidget& window);

} // namespace numascape::ui
