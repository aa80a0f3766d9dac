#include "app/scan/finding/print_map.h"

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

constexpr int cell = 4;
constexpr double longEdge = 60;

} // namespace

PrintMap::PrintMap(const EdgeMap& edges, const std::vector<StraightEdge>& straight)
    : m_leftOf(edges.width() / cell + 2, edges.height() / cell + 1)
{
    std::vector<bool> isStraight(size_t(edges.width()) * edges.height());
    for (const StraightEdge& edge : straight) {
        const int reach = edge.length < longEdge ? -1 : int(edge.length / 2) + 3;
        const QPointF normal(-edge.direction.y(), edge.direction.x());
        for (int position = -reach; position <= reach; ++position) {
            for (int aside = -2; aside <= 2; ++aside) {
                const QPoint pixel = (edge.pointAt(position) + normal * (0.75 * aside)).toPoint();
                if (edges.has(pixel.x(), pixel.y()))
                    isStraight[size_t(pixel.y()) * edges.width() + pixel.x()] = true;
            }
        }
    }
    const float clear = std::max(6.0F, 4 * edges.grain());
    for (int y = 0; y < edges.height(); ++y) {
        for (int x = 0; x < edges.width(); ++x) {
            if (edges.at(x, y).strength >= clear && !isStraight[size_t(y) * edges.width() + x])
                m_leftOf.at(x / cell + 1, y / cell) += 1;
        }
    }
    for (int y = 0; y < m_leftOf.height; ++y) {
        for (int x = 1; x < m_leftOf.width; ++x)
            m_leftOf.at(x, y) += m_leftOf.at(x - 1, y);
    }
}

double PrintMap::within(const Quad& quad) const
{
    const auto [top, bottom] = std::minmax({quad[0].y(), quad[1].y(), quad[2].y(), quad[3].y()});
    double sum = 0;
    for (int row = std::max(0, int(top / cell)); row <= std::min(m_leftOf.height - 1, int(bottom / cell)); ++row) {
        const double y = (row + 0.5) * cell;
        for (int side = 0; side < 4; ++side) {
            const QPointF from = quad[side];
            const QPointF to = quad[(side + 1) % 4];
            if ((from.y() <= y) == (to.y() <= y))
                continue;
            const double x = from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
            const float toLeft = m_leftOf.at(std::clamp(qRound(x / cell), 0, m_leftOf.width - 1), row);
            sum += to.y() > from.y() ? toLeft : -toLeft;
        }
    }
    return sum;
}

bool PrintMap::couldBeCard(const Quad& quad) const
{
    return within(resized(quad, 0.9)) >= 1.2 * std::sqrt(areaOf(quad));
}

} // namespace everzone::scan
