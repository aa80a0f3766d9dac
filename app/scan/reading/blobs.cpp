#include "app/scan/reading/blobs.h"

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

/// The area under the lowest concave curve that stays above these values, which stand one apart.
double areaUnderHull(const std::vector<int>& values)
{
    std::vector<QPoint> hull;
    for (int at = 0; at < int(values.size()); ++at) {
        const QPoint point(at, values[at]);
        while (hull.size() > 1) {
            const QPoint last = hull.back() - hull[hull.size() - 2];
            const QPoint next = point - hull.back();
            if (last.x() * next.y() < last.y() * next.x())
                break;
            hull.pop_back();
        }
        hull.push_back(point);
    }
    double area = (values.front() + values.back()) / 2.0;
    for (size_t at = 1; at < hull.size(); ++at)
        area += (hull[at].x() - hull[at - 1].x()) * (hull[at].y() + hull[at - 1].y()) / 2.0;
    return area;
}

} // namespace

Blobs::Blobs(const Plane& plane, float threshold) : m_width(plane.width), m_indexes(plane.values.size(), -1)
{
    std::vector<QPoint> pending;
    for (int y = 0; y < plane.height; ++y) {
        for (int x = 0; x < plane.width; ++x) {
            if (indexAt(x, y) < 0)
                flood(plane, threshold, {x, y}, pending);
        }
    }
}

void Blobs::flood(const Plane& plane, float threshold, QPoint start, std::vector<QPoint>& pending)
{
    const int index = int(m_blobs.size());
    Blob blob{.isDark = plane.at(start.x(), start.y()) < threshold,
              .parent = start.y() > 0 ? indexAt(start.x(), start.y() - 1) : -1};
    QPoint least = start;
    QPoint most = start;
    m_indexes[size_t(start.y()) * m_width + start.x()] = index;
    pending.assign(1, start);
    while (!pending.empty()) {
        const QPoint pixel = pending.back();
        pending.pop_back();
        ++blob.area;
        least.rx() = std::min(least.x(), pixel.x());
        most = {std::max(most.x(), pixel.x()), std::max(most.y(), pixel.y())};
        const auto visit = [&](int x, int y) {
            if (x < 0 || y < 0 || x >= plane.width || y >= plane.height) {
                blob.touchesEdge = true;
            } else if ((plane.at(x, y) < threshold) != blob.isDark) {
                ++blob.perimeter;
                blob.contrast += std::abs(plane.at(x, y) - plane.at(pixel.x(), pixel.y()));
            } else if (int& mark = m_indexes[size_t(y) * m_width + x]; mark < 0) {
                mark = index;
                pending.emplace_back(x, y);
            }
        };
        visit(pixel.x(), pixel.y() - 1);
        visit(pixel.x(), pixel.y() + 1);
        visit(pixel.x() - 1, pixel.y());
        visit(pixel.x() + 1, pixel.y());
    }
    blob.box = QRect(least, most);
    m_blobs.push_back(blob);
}

double Blobs::solidity(int index) const
{
    const QRect box = m_blobs[index].box;
    std::vector<int> rights;
    std::vector<int> negatedLefts;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        int left = box.left();
        int right = box.right();
        while (indexAt(left, y) != index)
            ++left;
        while (indexAt(right, y) != index)
            --right;
        rights.push_back(right + 1);
        negatedLefts.push_back(-left);
    }
    return m_blobs[index].area / (areaUnderHull(rights) + areaUnderHull(negatedLefts));
}

} // namespace everzone::scan
