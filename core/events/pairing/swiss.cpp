#include "core/events/pairing/swiss.h"

#include "core/engine/random.h"
#include "core/events/pairing/look_ahead.h"
#include "core/events/pairing/meetings.h"
#include "core/events/standings.h"

#include <numeric>

namespace everzone::events {
namespace {

/// A larger field runs out of new opponents only after more rounds than any event has time for.
constexpr int largestFieldToLookAhead = 16;

/// What a pair costs. Each aim's unit is more than all the lesser aims can add up to in a round.
class SwissCosts {
public:
    /// The field is best first, with nobody last if a bye is due.
    SwissCosts(const Competition& competition, const QList<Standing>& field)
        : m_meetings(competition), m_field(field), m_rounds(competition.roundCount())
    {
        const long long widestGap = m_rounds * pointsForWin;
        m_byeUnit = field.size() * widestGap * widestGap + 1;
        m_rematchUnit = m_byeUnit * (m_rounds + 1) * (field.size() + 1);
    }

    long long beyondAny() const { return m_rematchUnit * (m_rounds + 1); }

    int meetings(int one, int other) const { return m_meetings.between(m_field[one].player, m_field[other].player); }

    long long of(int higher, int lower) const
    {
        const long long met = meetings(higher, lower);
        if (m_field[lower].player == nobody)
            return m_byeUnit * (met * m_field.size() + lower - higher);
        const long long gap = m_field[higher].points - m_field[lower].points;
        return m_rematchUnit * met + gap * gap;
    }

private:
    Meetings m_meetings;
    QList<Standing> m_field;
    long long m_rounds;
    long long m_byeUnit = 0;
    long long m_rematchUnit = 0;
};

} // namespace

QList<Pairing> swissPairings(const Competition& competition, bool isLastRound)
{
    QList<Standing> field = standingsOf(competition);
    field.removeIf([&](const Standing& standing) { return competition.player(standing.player)->hasDropped; });
    if (field.size() % 2 == 1)
        field.append(Standing());
    const int count = static_cast<int>(field.size());

    // The matching settles ties by the order of its nodes, so that order is drawn by lot.
    QList<int> placeOfNode(count);
    std::iota(placeOfNode.begin(), placeOfNode.end(), 0);
    engine::Random(competition.seed(), static_cast<quint64>(competition.roundCount()))
        .shuffle(std::span(placeOfNode.data(), static_cast<std::size_t>(count)));
    const auto placesOf = [&](const Link& link) -> std::pair<int, int> {
        return std::minmax(placeOfNode.at(link.one), placeOfNode.at(link.other));
    };

    // Every link is worth something, so the heaviest matching leaves nobody out.
    const SwissCosts costs(competition, field);
    std::vector<Link> links;
    for (int one = 0; one < count; ++one) {
        for (int other = one + 1; other < count; ++other) {
            const auto [higher, lower] = placesOf({one, other});
            links.push_back({one, other, costs.beyondAny() - costs.of(higher, lower)});
        }
    }
    std::vector<Link> tables = heaviestMatching(count, links);
    if (!isLastRound && count <= largestFieldToLookAhead) {
        std::erase_if(links, [&](const Link& link) {
            return costs.meetings(placeOfNode.at(link.one), placeOfNode.at(link.other)) > 0;
        });
        tables = heaviestMatchingWithSequel(count, links).value_or(tables);
    }
    std::ranges::sort(tables, {}, [&](const Link& link) {
        const auto [higher, lower] = placesOf(link);
        return std::pair(field.at(lower).player == nobody, higher);
    });

    QList<Pairing> pairings;
    for (const Link& link : tables) {
        const auto [higher, lower] = placesOf(link);
        const PlayerId second = field.at(lower).player;
        pairings.append({static_cast<int>(pairings.size()) + 1, field.at(higher).player, second,
                         second == nobody ? Score::FirstWins : Score::Pending});
    }
    return pairings;
}

} // namespace everzone::events
