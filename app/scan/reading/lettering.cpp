#include "app/scan/reading/lettering.h"

#include "app/scan/reading/blobs.h"
#include "app/scan/reading/glyph_row.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace everzone::scan {
namespace {

constexpr float inkThreshold = 0.4F;
/// A lower zone is enlarged, so that thin strokes stay whole.
constexpr int lowestZone = 56;

/// How much darker each pixel is than the paper around it.
Plane depthOf(const Plane& plane, int strokeReach)
{
    Plane depth = closed(boxBlurred(plane, 1), strokeReach);
    for (size_t pixel = 0; pixel < depth.values.size(); ++pixel)
        depth.values[pixel] = std::max(0.0F, depth.values[pixel] - plane.values[pixel]);
    return depth;
}

/// Ink from 0 to 1, measured against the darkest nearby within `area`, which undoes glare and shade.
Plane inkOf(Plane depth, const QRect& area, QSize reach)
{
    Plane inArea(depth.width, depth.height);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            inArea.at(x, y) = depth.at(x, y);
    }
    const float faintest = std::max(12.0F, 0.4F * std::ranges::max(inArea.values));
    const Plane darkest = dilated(inArea, reach.width(), reach.height());
    for (size_t pixel = 0; pixel < depth.values.size(); ++pixel)
        depth.values[pixel] = std::min(1.0F, depth.values[pixel] / std::max(faintest, 0.96F * darkest.values[pixel]));
    return depth;
}

/// The chosen blobs of the ink with their soft fringes, and nothing else.
QImage printOf(const Plane& ink, const Blobs& blobs, const std::vector<bool>& chosen, const QRect& box, int fringe)
{
    Plane kept(ink.width, ink.height);
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x)
            kept.at(x, y) = float(chosen[blobs.indexAt(x, y)]);
    }
    kept = dilated(kept, fringe, fringe);
    const QRect fringed = box.adjusted(-1, -1, 1, 1) & ink.rect();
    QImage print(fringed.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < print.height(); ++y) {
        uchar* row = print.scanLine(y);
        for (int x = 0; x < print.width(); ++x) {
            const QPoint at = fringed.topLeft() + QPoint(x, y);
            const float cover = kept.at(at.x(), at.y()) * std::max(0.0F, ink.at(at.x(), at.y()) - 0.1F) / 0.9F;
            row[x] = uchar(255 * (1 - cover));
        }
    }
    return print;
}

/// Where ink that belongs to the row may lie: accents and tails, faint letters further along, or a number's sign.
QRect reachOf(const GlyphRow& row, const QRect& plane, Content content)
{
    const int height = row.box.height();
    if (content == Content::Number)
        return row.box.adjusted(-height * 6 / 5, -height / 6, height, height / 6) & plane;
    return QRect(0, row.box.top() - height / 2, plane.width(), 2 * height) & plane;
}

/// Beside a number stand the rim of its badge and scraps of art; only a sign or another digit belongs to it.
bool belongsToNumber(const QRect& mark, const QRect& digits)
{
    const int height = digits.height();
    if (digits.contains(mark.center()))
        return true;
    const int gap = std::max(digits.left() - mark.right(), mark.left() - digits.right());
    const bool isLevel = std::abs(mark.center().y() - digits.center().y()) < 0.25 * height;
    const bool isSign = mark.right() < digits.center().x() && mark.width() > 0.2 * height &&
                        mark.width() > 0.8 * mark.height() && mark.height() < 0.95 * height;
    // A digit that the row lost, because glare paled it.
    const bool isDigit = std::abs(mark.height() - height) < 0.15 * height && mark.width() < 0.8 * height;
    return isLevel && gap < 0.5 * height && (isSign || isDigit);
}

Lettering lineOf(const Plane& plane, const QRect& zone, const GlyphRow& row, Content content, bool isFine)
{
    const int height = row.box.height();
    const QRect reach = reachOf(row, plane.rect(), content);
    // A number's paper is its badge, which a wide reach would take for ink. In a blurred word, a narrow one finds none.
    const int strokeReach = std::max(int(1.1 * row.strokeWidth) + 3, content == Content::Words ? height / 3 : 0);
    const Plane depth = depthOf(row.isDark ? plane : inverted(plane), strokeReach);
    const QRect inked =
        content == Content::Number ? row.box : QRect(zone.left(), row.box.top(), zone.width(), height) & plane.rect();
    const Plane ink = inkOf(depth, inked, {height, plane.height});
    const Blobs blobs(ink, isFine ? 0.8F * inkThreshold : inkThreshold);

    Lettering lettering{.isFine = isFine};
    std::vector<bool> chosen(blobs.all().size());
    QRect box;
    for (size_t index = 0; index < chosen.size(); ++index) {
        const Blob& blob = blobs.all()[index];
        const bool isAmidRow = row.box.contains(blob.box.center());
        if (blob.isDark || blob.area < std::max(3, height * height / 250))
            continue;
        if (blob.touchesEdge || !reach.contains(blob.box)) {
            // A letter that has run into a frame is lost with it.
            const QRect shared = blob.box & row.box;
            lettering.isDamaged |= isAmidRow && blob.box.height() < 1.6 * height && !blob.box.contains(row.box) &&
                                   shared.height() > height / 2;
            continue;
        }
        const bool isRule = blob.box.width() > 3 * height && blob.box.height() < height / 3;
        const bool isLevel = blob.box.bottom() >= row.box.top() && blob.box.top() <= row.box.bottom();
        const bool isAccent = blob.box.bottom() < row.box.top() && blob.box.width() < height / 2 &&
                              blob.box.left() > row.box.left() && blob.box.right() < row.box.right() + height / 4;
        const int gap = std::max(row.box.left() - blob.box.right(), blob.box.left() - row.box.right());
        const bool isStray =
            gap > 0 && (!zone.contains(blob.box.center()) || (gap > height / 2 && blob.box.height() < 0.4 * height));
        if (content == Content::Number ? !belongsToNumber(blob.box, row.box)
                                       : isRule || isStray || !(isLevel || isAccent))
            continue;
        chosen[index] = true;
        box |= blob.box;
        lettering.marks << blob.box;
    }
    if (box.isEmpty())
        return {.isDamaged = true};
    lettering.print = printOf(ink, blobs, chosen, box, content == Content::Number ? 2 : std::max(2, height / 5));
    lettering.isDamaged |= content == Content::Words && std::min(box.left(), plane.width - box.right()) < height / 4;
    for (QRect& mark : lettering.marks)
        mark.translate(-box.topLeft());
    std::ranges::sort(lettering.marks, {}, &QRect::left);
    return lettering;
}

/// Print is the rarer of a zone's two tones, so it skews the levels its way.
bool hasDarkPrint(const Plane& plane, const QRect& zone, int reach)
{
    const Plane mean = boxBlurred(plane, reach);
    const QRect inner = zone.adjusted(reach, reach, -reach, -reach);
    double skew = 0;
    for (int y = inner.top(); y <= inner.bottom(); ++y) {
        for (int x = inner.left(); x <= inner.right(); ++x) {
            const double difference = plane.at(x, y) - mean.at(x, y);
            skew += difference * difference * difference;
        }
    }
    return skew <= 0;
}

Lettering blockOf(const Plane& plane, const QRect& zone, bool isDark, int letterHeight)
{
    const Plane depth = depthOf(isDark ? plane : inverted(plane), letterHeight / 4 + 2);
    const Plane ink = inkOf(depth, zone, QSize(letterHeight, letterHeight));
    const Blobs blobs(ink, inkThreshold);
    std::vector<bool> chosen(blobs.all().size());
    QRect box;
    int letters = 0;
    for (size_t index = 0; index < chosen.size(); ++index) {
        const Blob& blob = blobs.all()[index];
        const bool isRule = blob.box.width() > 15 * blob.box.height() || blob.box.height() > 4 * letterHeight;
        chosen[index] =
            !blob.isDark && !blob.touchesEdge && !isRule && blob.area > 2 && zone.contains(blob.box.center());
        if (chosen[index]) {
            box |= blob.box;
            letters += int(blob.box.height() > letterHeight / 4);
        }
    }
    return letters < 3 ? Lettering() : Lettering{.print = printOf(ink, blobs, chosen, box, 3), .isBlock = true};
}

} // namespace

QImage Lettering::framed(int height, double stretch, double thinning) const
{
    constexpr int margin = 16;
    const int width = std::clamp(qRound(stretch * print.width() * height / print.height()), 1, 8000);
    const QImage scaled = print.scaled(width, height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_Grayscale8);
    std::array<uchar, 256> levels{};
    for (int level = 0; level < 256; ++level)
        levels[level] = uchar(qRound(255 * (1 - std::pow(1 - level / 255.0, thinning))));
    QImage framed(width + 2 * margin, height + 2 * margin, QImage::Format_Grayscale8);
    framed.fill(Qt::white);
    for (int y = 0; y < height; ++y)
        std::transform(scaled.constScanLine(y), scaled.constScanLine(y) + width, framed.scanLine(y + margin) + margin,
                       [&](uchar level) { return levels[level]; });
    return framed;
}

Lettering letteringIn(const QImage& card, const QRect& zone, Content content)
{
    // Neither a zone marked by hand nor a cut is exact.
    const int slack = std::min(card.width(), card.height()) / 45;
    const QRect around = zone.adjusted(-slack, -slack, slack, slack) & card.rect();
    const int scale = zone.height() < lowestZone && content != Content::Paragraphs ? 2 : 1;
    const Plane plane =
        planeOf(card.copy(around).scaled(around.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const QRect inner = QRect((zone.topLeft() - around.topLeft()) * scale, zone.size() * scale) & plane.rect();
    if (inner.isEmpty())
        return {};
    if (content == Content::Paragraphs) {
        const int letterHeight = std::max(card.width(), card.height()) / 36;
        return blockOf(plane, inner, hasDarkPrint(plane, inner, letterHeight / 3), letterHeight);
    }
    const GlyphRow row = clearestRow(plane, inner, content == Content::Number);
    if (row.glyphs.isEmpty())
        return {};
    if (content == Content::Words && row.otherWeight > 0.3 * row.weight && inner.height() > 2 * row.box.height())
        return blockOf(plane, inner, row.isDark, row.box.height());
    return lineOf(plane, inner, row, content, row.strokeWidth < 2.8 * scale);
}

} // namespace everzone::scan
