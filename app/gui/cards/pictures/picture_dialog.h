#pragma once

#include "core/cards/card.h"

#include <QImage>

#include <optional>

class QWidget;

namespace everzone {

class FaceCache;

struct AdjustedPicture {
    QImage image; ///< The very one given, if it was neither cropped nor turned.
    bool isWhole = false;
};

/// Lets the user crop and turn the picture, and make it the card's art or the whole card. Nothing if they cancel.
std::optional<AdjustedPicture> askToAdjustPicture(QWidget* parent, FaceCache& faces, const Card& card,
                                                  const QImage& picture);

} // namespace everzone
