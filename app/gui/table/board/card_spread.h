#pragma once

#include "core/cards/card.h"

#include <vector>

class QWidget;

namespace everzone {

class FaceCache;

struct SpreadCard {
    Card card;
    QString label;
};

/// A dialog with the cards' faces side by side, and a note under them.
void showCardSpread(QWidget* parent, FaceCache& faces, const QString& title, const std::vector<SpreadCard>& cards,
                    const QString& note = {});

} // namespace everzone
