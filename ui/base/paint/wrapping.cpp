#include "ui/base/paint/wrapping.h"

#include "ui/base/paint/text_cache.h"

#include <cmath>

namespace numascape::ui {

QStringList wrappedLines(const QString& text, TextRole role, double width) {
    return textcache::wrapped(text, role, width + 0.25);
}

double lineHeightOf(TextRole role) {
    constexpr double lineSpacing = 1.36;
    return std::round(fontOf(role).pixelSize() * lineSpacing);
}

} // namespace numascape::ui
