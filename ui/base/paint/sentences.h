#pragma once

#include <QString>

namespace numascape::ui {

/// Up to the first full stop, or all of `words`.
QString firstSentenceOf(const QString& words);

} // namespace numascape::ui
