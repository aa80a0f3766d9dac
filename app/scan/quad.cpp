#include "app/scan/quad.h"

#include <QColorSpace>
#include <QPainter>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace everzone::scan {
namespace {

/// Small print reads no better on a larger cut, and letters fall apart on a smaller one.
constexpr double longestCut = 1320;
constexpr double shortestCut = 880;

bool hasAllOutside(const Quad& quad, const Quad& other)
{
    for (int side = 0; side < 4; ++side) {
        const QPointF along = quad[(side + 1) % 4] - quad[side];
        if (std::ranges::all_of(other, [&](QPointF point) { return cross(along, point - quad[side]) <= 0; }))
            return true;
    }
    return false;
}

QPolygonF polygonOf(const Quad& quad)
{
    return QList<QPointF>(quad.begin(), quad.end());
}

/// The direction of the rows, which a tilted camera turns with the cards.
QPointF rowDirection(const QList<Quad>& cards)
{
    QPointF sum;
    for (const Quad& card : cards) {
        for (int side = 0; side < 4; ++side) {
            const QPointF along = card[(side + 1) % 4] - card[side];
            if (std::abs(along.x()) >= std::abs(along.y()))
                sum += along.x() < 0 ? -along : along;
        }
    }
    return sum.isNull() ? QPointF(1, 0) : sum / lengthOf(sum);
}

} // namespace

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

double cross(QPointF first, QPointF second)
{
    return first.x() * second.y() - first.y() * second.x();
}

Quad quadOf(const QRectF& rect)
{
    return {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
}

QPointF centreOf(const Quad& quad)
{
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

double areaOf(const Quad& quad)
{
    return cross(quad[2] - quad[0], quad[3] - quad[1]) / 2;
}

QSizeF sizeOf(const Quad& quad)
{
    return {(lengthOf(quad[1] - quad[0]) + lengthOf(quad[2] - quad[3])) / 2,
            (lengthOf(quad[2] - quad[1]) + lengthOf(quad[3] - quad[0])) / 2};
}

double shortSideOf(const Quad& quad)
{
    const QSizeF size = sizeOf(quad);
    return std::min(size.width(), size.height());
}

double proportionError(const Quad& quad)
{
    const QSizeF size = sizeOf(quad);
    return std::abs(std::abs(std::log(size.width() / size.height())) + std::log(cardProportion));
}

bool isConvex(const Quad& quad)
{
    for (int corner = 0; corner < 4; ++corner) {
        if (!(cross(quad[(corner + 1) % 4] - quad[corner], quad[(corner + 2) % 4] - quad[corner]) > 0))
            return false;
    }
    return true;
}

bool contains(const Quad& quad, QPointF point)
{
    return !hasAllOutside(quad, {point, point, point, point});
}

bool overlap(const Quad& first, const Quad& second)
{
    return !hasAllOutside(first, second) && !hasAllOutside(second, first);
}

Quad resized(const Quad& quad, double factor)
{
    const QPointF centre = centreOf(quad);
    Quad result = quad;
    for (QPointF& corner : result)
        corner = centre + (corner - centre) * factor;
    return result;
}

Quad turned(const Quad& quad, int quarters)
{
    Quad result = quad;
    std::rotate(result.begin(), result.begin() + (4 - quarters % 4) % 4, result.end());
    return result;
}

QList<int> readingOrder(const QList<Quad>& cards)
{
    const QPointF row = rowDirection(cards);
    const auto down = [&](int card) { return cross(row, centreOf(cards[card])); };
    const auto across = [&](int card) { return QPointF::dotProduct(row, centreOf(cards[card])); };
    QList<int> order(cards.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, down);
    for (auto first = order.begin(); first != order.end();) {
        const double rowEnd = down(*first) + 0.7 * shortSideOf(cards[*first]);
        const auto end = std::find_if(first + 1, order.end(), [&](int card) { return down(card) > rowEnd; });
        std::ranges::sort(first, end, {}, across);
        first = end;
    }
    return order;
}

QImage cutOut(const QImage& photo, const Quad& corners)
{
    const QSizeF seen = sizeOf(corners);
    const double seenLength = std::max(seen.width(), seen.height());
    const double length = std::clamp(seenLength, shortestCut, longestCut);
    QSize size(qRound(length * cardProportion), qRound(length));
    if (seen.width() > seen.height())
        size.transpose();
    QImage cut(size, QImage::Format_RGB32);
    cut.fill(Qt::white);

    const QRect around = polygonOf(corners).boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2) & photo.rect();
    QTransform toCut;
    if (around.isEmpty() || !QTransform::quadToQuad(polygonOf(corners), polygonOf(quadOf(cut.rect())), toCut))
        return cut;
    // The painter interpolates but doesn't average, so a much larger card is brought down first.
    QImage part = photo.copy(around);
    if (seenLength > 1.3 * length)
        part = part.scaled(part.size() * (length / seenLength), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(&cut);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toCut);
    painter.drawImage(QRectF(around), part);
    painter.end();
    // Phones shoot in a wider range of colours than a picture with no profile is taken to have.
    if (photo.colorSpace().isValid()) {
        cut.setColorSpace(photo.colorSpace());
        cut.convertToColorSpace(QColorSpace::SRgb);
    }
    return cut;
}

} // namespace everzone::scan
