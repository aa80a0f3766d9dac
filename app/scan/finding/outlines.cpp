#include "app/scan/finding/outlines.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace everzone::scan {
namespace {

constexpr double shortestSide = 56;
constexpr double leastSupport = 0.5;
constexpr double leastQuality = 0.4;
/// A camera held 35° off the vertical changes a card's proportion by this much.
constexpr double widestProportionError = 0.2;
constexpr size_t mostOutlines = 30'000;
/// Bounds the work on a picture that is all straight lines, such as squared paper.
constexpr qint64 mostTrials = 6'000'000;

/// Where the edges that could share a corner meet.
class Crossings {
public:
    explicit Crossings(const std::vector<StraightEdge>& edges)
        : m_count(edges.size()),
          m_positions(m_count * m_count, std::numeric_limits<float>::quiet_NaN()),
          m_crossers(m_count)
    {
        for (size_t first = 0; first < m_count; ++first) {
            for (size_t second = first + 1; second < m_count; ++second)
                meet(edges, first, second);
        }
        for (size_t edge = 0; edge < m_count; ++edge)
            std::ranges::sort(m_crossers[edge], {}, [&](size_t other) { return position(edge, other); });
    }

    /// Not a number if the two make no corner.
    double position(size_t on, size_t other) const { return m_positions[on * m_count + other]; }
    /// In their order along the edge.
    const std::vector<size_t>& crossers(size_t edge) const { return m_crossers[edge]; }

private:
    void meet(const std::vector<StraightEdge>& edges, size_t first, size_t second)
    {
        const StraightEdge& one = edges[first];
        const StraightEdge& other = edges[second];
        const double sine = cross(one.direction, other.direction);
        if (std::abs(sine) < 0.9)
            return;
        const double onOne = cross(other.middle - one.middle, other.direction) / sine;
        const double onOther = cross(other.middle - one.middle, one.direction) / sine;
        const auto reaches = [](const StraightEdge& edge, double position) {
            return std::abs(position) < edge.length / 2 + std::min(2 * edge.length, 260.0);
        };
        if (!reaches(one, onOne) || !reaches(other, onOther))
            return;
        m_positions[first * m_count + second] = float(onOne);
        m_positions[second * m_count + first] = float(onOther);
        m_crossers[first].push_back(second);
        m_crossers[second].push_back(first);
    }

    size_t m_count;
    std::vector<float> m_positions;
    std::vector<std::vector<size_t>> m_crossers;
};

class OutlineSearch {
public:
    explicit OutlineSearch(const std::vector<StraightEdge>& edges) : m_edges(edges), m_crossings(edges) {}

    std::vector<Outline> run()
    {
        // Each outline is met once, from the first of its edges.
        for (size_t base = m_edges.size(); base-- > 0 && m_trials < mostTrials;) {
            std::vector<size_t> sides = m_crossings.crossers(base);
            std::erase_if(sides, [&](size_t side) { return side < base; });
            for (size_t left = 0; left < sides.size(); ++left) {
                for (size_t right = left + 1; right < sides.size(); ++right)
                    close(base, sides[left], sides[right]);
            }
            if (m_found.size() > 2 * mostOutlines)
                keepBest();
        }
        keepBest();
        return std::move(m_found);
    }

private:
    void keepBest()
    {
        std::ranges::stable_sort(m_found, std::greater(), &Outline::quality);
        m_found.resize(std::min(m_found.size(), mostOutlines));
    }

    /// Tries every fourth side for these three.
    void close(size_t base, size_t left, size_t right)
    {
        const double from = m_crossings.position(base, left);
        const double to = m_crossings.position(base, right);
        if (to - from < shortestSide || m_edges[base].support(from, to) < leastSupport ||
            std::abs(cross(m_edges[left].direction, m_edges[right].direction)) > 0.35)
            return;
        const double start = m_crossings.position(left, base);
        for (const size_t opposite : m_crossings.crossers(left)) {
            const double end = m_crossings.position(left, opposite);
            const double proportion = std::abs(end - start) / (to - from);
            if (opposite <= base || proportion < 0.52 || proportion > 1.9 ||
                std::isnan(m_crossings.position(right, opposite)) || m_edges[left].support(start, end) < leastSupport)
                continue;
            ++m_trials;
            if (const auto outline = judge({base, right, opposite, left}))
                m_found.push_back(*outline);
        }
    }

    std::optional<Outline> judge(const std::array<size_t, 4>& sides) const
    {
        std::array<double, 4> starts{};
        std::array<double, 4> ends{};
        Outline outline;
        double width = std::numeric_limits<double>::max();
        for (int side = 0; side < 4; ++side) {
            starts[side] = m_crossings.position(sides[side], sides[(side + 3) % 4]);
            ends[side] = m_crossings.position(sides[side], sides[(side + 1) % 4]);
            outline.corners[side] = m_edges[sides[side]].pointAt(starts[side]);
            width = std::min(width, std::abs(ends[side] - starts[side]));
        }
        if (width < shortestSide)
            return {};
        double mean = 0;
        double least = 1;
        double overrun = 0;
        for (int side = 0; side < 4; ++side) {
            const StraightEdge& edge = m_edges[sides[side]];
            // A rounded corner takes this much off each end.
            const double corner = std::copysign(0.05 * width, ends[side] - starts[side]);
            const double support = edge.support(starts[side] + corner, ends[side] - corner);
            if (support < leastSupport)
                return {};
            mean += support / 4;
            least = std::min(least, support);
            overrun += edge.support(starts[side] - corner, starts[side] - corner / 4) / 8 +
                       edge.support(ends[side] + corner / 4, ends[side] + corner) / 8;
        }
        if (areaOf(outline.corners) < 0)
            std::swap(outline.corners[1], outline.corners[3]);
        const double error = proportionError(outline.corners);
        outline.quality = mean * (0.5 + 0.5 * least) * (1 - 0.4 * overrun) * (1 - 1.5 * std::max(0.0, error - 0.04));
        if (error > widestProportionError || outline.quality < leastQuality || !isConvex(outline.corners))
            return {};
        outline.area = areaOf(outline.corners);
        for (const size_t side : sides)
            outline.strength += std::log(m_edges[side].strength) / 4;
        return outline;
    }

    const std::vector<StraightEdge>& m_edges;
    Crossings m_crossings;
    std::vector<Outline> m_found;
    qint64 m_trials = 0;
};

} // namespace

std::vector<Outline> outlinesFrom(const std::vector<StraightEdge>& edges)
{
    return OutlineSearch(edges).run();
}

} // namespace everzone::scan
