#pragma once

#include "core/model/qos.h"
#include "core/model/trace.h"

#include <QColor>
#include <QFont>

namespace numascape::ui {

/// The colours of one style. Hues come from the Okabe-Ito set, which survives colour blindness, and heat rises in
/// lightness alone, which survives greyscale. Even so, no view may tell a state by colour alone.
struct Theme {
    enum class Style { Light, Dark, Print };

    Style style = Style::Light;
    QColor window; ///< Behind the cards.
    QColor card;   ///< The background of a card, and so of most text.
    QColor inset;  ///< A box inside a card.
    QColor border;
    QColor outline; ///< A border that must be seen.
    QColor text;
    QColor muted;
    QColor accent;
    QColor selection; ///< A tint of the accent, behind text.
    QColor good;
    QColor warning;
    QColor bad;
    QColor reserved;
    QColor coldest;
    QColor hottest;

    static const Theme& of(Style style);

    QColor heat(double fraction) const;
    QColor colourOf(PodClass podClass) const;
    QColor colourOf(Tone tone) const;
    /// For the parts of a chart, and for telling neighbours apart; it repeats after a while.
    QColor series(std::size_t index) const;
    /// `colour` thinned with the card's: `strength` 0 gives the card, 1 the colour.
    QColor tint(const QColor& colour, double strength) const;
};

/// Dark or white, whichever reads better on `fill`.
QColor inkOn(const QColor& fill);

/// Sizes are in the logical pixels that pictures are laid out in.
enum class TextRole { Title, Strong, Body, Small, SmallStrong, Tiny };
const QFont& fontOf(TextRole role);

} // namespace numascape::ui
