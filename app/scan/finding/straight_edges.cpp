#include "app/scan/finding/straight_edges.h"

#include "app/scan/quad.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace everzone::scan {
namespace {

constexpr double shortestEdge = 28;
constexpr size_t mostEdges = 900;
/// The cosine of the widest angle between an edge point and the line that it supports.
constexpr double sameDirection = 0.94;

struct Hit {
    QPoint pixel;
    QPointF place;
    float strength = 0;
};

Hit hitAt(const EdgeMap& edges, QPoint pixel)
{
    const EdgePoint& point = edges.at(pixel.x(), pixel.y());
    return {pixel, QPointF(pixel) + QPointF(point.normalX, point.normalY) * point.shift, point.strength};
}

/// The edge point nearest to a place on a line, if it runs the line's way.
std::optional<Hit> hitNear(const EdgeMap& edges, QPointF place, QPointF direction, double tolerance, float faintest)
{
    const QPoint step = std::abs(direction.x()) > std::abs(direction.y()) ? QPoint(0, 1) : QPoint(1, 0);
    const QPoint centre = place.toPoint();
    std::optional<Hit> nearest;
    for (const QPoint pixel : {centre, centre - step, centre + step}) {
        if (!edges.has(pixel.x(), pixel.y()))
            continue;
        const EdgePoint& point = edges.at(pixel.x(), pixel.y());
        if (point.strength <= faintest ||
            std::abs(direction.x() * point.normalY - direction.y() * point.normalX) < sameDirection)
            continue;
        const Hit hit = hitAt(edges, pixel);
        if (const double distance = std::abs(cross(direction, hit.place - place)); distance < tolerance) {
            tolerance = distance;
            nearest = hit;
        }
    }
    return nearest;
}

/// The least-squares line through the points added so far.
class LineFit {
public:
    LineFit(QPointF first, QPointF direction) : m_origin(first), m_direction(direction) {}

    void add(QPointF point)
    {
        point -= m_origin;
        m_sum += point;
        m_xx += point.x() * point.x();
        m_yy += point.y() * point.y();
        m_xy += point.x() * point.y();
        ++m_count;
        if (m_count < 8 || m_count % 4 != 0)
            return;
        const QPointF mean = m_sum / m_count;
        const double xy = m_xy - m_sum.x() * mean.y();
        // One step of the power method follows the main axis closely enough, and keeps its sense.
        const QPointF axis((m_xx - m_sum.x() * mean.x()) * m_direction.x() + xy * m_direction.y(),
                           xy * m_direction.x() + (m_yy - m_sum.y() * mean.y()) * m_direction.y());
        if (const double length = lengthOf(axis); length > 0)
            m_direction = axis / length;
    }

    QPointF direction() const { return m_direction; }
    QPointF nearestTo(QPointF point) const
    {
        const QPointF mean = m_origin + m_sum / m_count;
        return mean + m_direction * QPointF::dotProduct(point - mean, m_direction);
    }

private:
    QPointF m_origin;
    QPointF m_direction;
    QPointF m_sum;
    double m_xx = 0;
    double m_yy = 0;
    double m_xy = 0;
    int m_count = 1;
};

/// Follows the edge both ways from one of its points, over gaps that are short for its length.
StraightEdge follow(const EdgeMap& edges, QPoint seed, std::vector<Hit>& hits)
{
    const EdgePoint& start = edges.at(seed.x(), seed.y());
    hits.assign(1, hitAt(edges, seed));
    LineFit fit(hits[0].place, {-start.normalY, start.normalX});
    std::array ends{hits[0].place, hits[0].place};
    double strengths = start.strength;
    for (const int end : {0, 1, 0}) {
        QPointF place = ends[end];
        for (size_t gap = 0; gap <= std::min<size_t>(2 + hits.size() / 12, 10);) {
            place = fit.nearestTo(place) + fit.direction() * (end == 0 ? -1 : 1);
            const auto hit = hitNear(edges, place, fit.direction(), 1.0, float(0.15 * strengths / double(hits.size())));
            if (!hit) {
                ++gap;
                continue;
            }
            gap = 0;
            hits.push_back(*hit);
            strengths += hit->strength;
            fit.add(hit->place);
            ends[end] = place;
        }
    }
    return {fit.nearestTo((ends[0] + ends[1]) / 2), fit.direction(), lengthOf(ends[1] - ends[0]),
            float(strengths / double(hits.size()))};
}

void measureSupport(const EdgeMap& edges, StraightEdge& edge)
{
    const int reach = std::min(int(4 * edge.length), edges.width() + edges.height());
    edge.firstPosition = -reach;
    edge.hitsBefore.assign(1, 0);
    for (int position = -reach; position <= reach; ++position) {
        const bool hit = hitNear(edges, edge.pointAt(position), edge.direction, 1.4, 0.12F * edge.strength).has_value();
        edge.hitsBefore.push_back(edge.hitsBefore.back() + int(hit));
    }
}

std::vector<QPoint> strongestFirst(const EdgeMap& edges)
{
    std::vector<std::pair<float, QPoint>> points;
    for (int y = 0; y < edges.height(); ++y) {
        // An edge worth following has many points, so a third of them are seeds enough.
        for (int x = y % 3; x < edges.width(); x += 3) {
            if (edges.at(x, y).strength > 0)
                points.emplace_back(-edges.at(x, y).strength, QPoint(x, y));
        }
    }
    std::ranges::stable_sort(points, {}, &std::pair<float, QPoint>::first);
    std::vector<QPoint> seeds;
    seeds.reserve(points.size());
    for (const auto& point : points)
        seeds.push_back(point.second);
    return seeds;
}

} // namespace

double StraightEdge::support(double from, double to) const
{
    const int first = qRound(std::min(from, to));
    const int end = qRound(std::max(from, to)) + 1;
    const auto before = [&](int position) {
        return hitsBefore[std::clamp(position - firstPosition, 0, int(hitsBefore.size()) - 1)];
    };
    return double(before(end) - before(first)) / (end - first);
}

std::vector<StraightEdge> straightEdges(const EdgeMap& edges)
{
    std::vector<bool> taken(size_t(edges.width()) * edges.height());
    const auto mark = [&](QPoint pixel) { return taken[size_t(pixel.y()) * edges.width() + pixel.x()]; };
    std::vector<StraightEdge> found;
    std::vector<Hit> hits;
    for (const QPoint seed : strongestFirst(edges)) {
        if (mark(seed))
            continue;
        const StraightEdge edge = follow(edges, seed, hits);
        if (edge.length < shortestEdge || double(hits.size()) < 0.75 * edge.length)
            continue;
        const auto known = size_t(std::ranges::count_if(hits, [&](const Hit& hit) { return bool(mark(hit.pixel)); }));
        for (const Hit& hit : hits)
            mark(hit.pixel) = true;
        if (known < hits.size() * 9 / 10)
            found.push_back(edge);
    }
    // Between the grain of a table and a card's side of the same length, the stronger stays.
    std::ranges::stable_sort(found, {},
                             [](const StraightEdge& edge) { return -edge.length * std::log(2 + edge.strength); });
    found.resize(std::min(found.size(), mostEdges));
    for (StraightEdge& edge : found)
        measureSupport(edges, edge);
    return found;
}

} // namespace everzone::scan
