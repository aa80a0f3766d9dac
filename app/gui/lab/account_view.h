#pragma once

#include "core/match/match.h"

class QWidget;

namespace everzone {

/// A finished match told battle by battle, with nothing hidden, as one tall widget.
QWidget* makeAccountView(const Match& match, const QString& conditions);

} // namespace everzone
