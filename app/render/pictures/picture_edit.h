#pragma once

#include <QImage>

namespace everzone {

/// A picture is turned first, and then cropped.
struct PictureEdit {
    int quarterTurns = 0;    ///< Clockwise, from 0 to 3.
    QRectF kept{0, 0, 1, 1}; ///< In fractions of the turned picture.

    /// One more quarter turn, clockwise or not, that keeps the same part.
    void turn(bool clockwise);
    bool operator==(const PictureEdit&) const = default;
};

/// Never less than one pixel.
QImage edited(const QImage& picture, const PictureEdit& edit);

/// Whether it has a card's proportions so nearly that it is a scan of one, and not a camera's 3:4 or 2:3.
bool looksLikeWholeCard(QSize size);

} // namespace everzone
