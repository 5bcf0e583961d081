#pragma once

#include "ui/base/document/fleet.h"
#include "ui/base/theme/theme.h"

#include <QString>

#include <array>
#include <optional>

class QPainter;

namespace numascape::ui {

/// What one card of the totals says.
struct Total {
    static constexpr int height = 72;

    QString title;
    QString size;     ///< At the top right.
    QString headline; ///< If there is one, it takes the bar's place.
    Tone tone = Tone::Plain;
    double shareBefore = 0;
    double share = 0;
    QString remark;
    std::optional<double> usedShare;
    QString used; ///< At the bottom right.
    QString tip;

    /// Onto a card whose corner is the painter's origin.
    void paint(QPainter& painter, const Theme& theme, double width) const;
};

/// CPU, memory, GPUs and pods. That of GPUs is missing where there are none.
std::array<std::optional<Total>, 4> totalCardsOf(const Fleet& fleet);

} // namespace numascape::ui
