#pragma once

#include "core/cards/card.h"

#include <QColor>

namespace everzone {

/// The one palette of the window, its charts and its documents.
struct Colours {
    QColor window; ///< Behind everything.
    QColor panel;  ///< Panels and lists.
    QColor raised; ///< Buttons, chips and hovered rows.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
};

const Colours& darkColours();
/// Also the colours of printed documents.
const Colours& lightColours();

/// Strong enough to be seen on either theme.
QColor colourOf(Race race);
QColor colourOf(Terrain terrain);

/// From `from` (0) to `to` (1).
QColor mixed(const QColor& from, const QColor& to, double share);
QColor translucent(QColor colour, double opacity);

} // namespace everzone
