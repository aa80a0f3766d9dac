#pragma once

#include <QImage>

namespace everzone::scan {

/// The print in one part of a card, lifted off its ground: black on white, evenly lit, with no frame or badge.
struct Lettering {
    QImage print;           ///< Cropped to the ink; null if there is none.
    QList<QRect> marks;     ///< Each piece of ink in it, from the left. None for a block.
    bool isBlock = false;   ///< More than one line.
    bool isDamaged = false; ///< Some of it is faint, or runs out of its zone.
    bool isFine = false;    ///< Its strokes are only a pixel or two wide.

    /// Scaled to that height and stretched in width by a factor, with a margin. `thinning` above 1 pales what is only
    /// half ink, which parts letters that blur has joined; below 1 it saves hairlines.
    QImage framed(int height, double stretch = 1, double thinning = 1) const;
};

enum class Content { Number, Words, Paragraphs };

Lettering letteringIn(const QImage& card, const QRect& zone, Content content);

} // namespace everzone::scan
