#include "app/render/pictures/picture_edit.h"

#include "app/render/pictures/whole_card.h"

namespace everzone {

void PictureEdit::turn(bool clockwise)
{
    quarterTurns = (quarterTurns + (clockwise ? 1 : 3)) % 4;
    kept = {clockwise ? QPointF(1 - kept.bottom(), kept.left()) : QPointF(kept.top(), 1 - kept.right()),
            kept.size().transposed()};
}

QImage edited(const QImage& picture, const PictureEdit& edit)
{
    const QImage turned = picture.transformed(QTransform().rotate(90 * edit.quarterTurns));
    const QRectF part = QTransform::fromScale(turned.width(), turned.height()).mapRect(edit.kept);
    const QRect pixels = part.toRect().isEmpty() ? part.toAlignedRect() : part.toRect();
    return turned.copy(pixels & turned.rect());
}

bool looksLikeWholeCard(QSize size)
{
    constexpr double tolerance = 0.025;
    // On its side, art has such proportions too often.
    return size.width() < size.height() && isCardShaped(size, tolerance);
}

} // namespace everzone
