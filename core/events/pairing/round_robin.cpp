#include "core/events/pairing/round_robin.h"

#include "core/engine/random.h"
#include "core/events/pairing/matching.h"
#include "core/events/pairing/meetings.h"

namespace everzone::events {
namespace {

/// The players in an order drawn by lot, and the matches that they have yet to play.
struct Circle {
    QList<Player> players;
    std::vector<Link> unplayed;
    QList<int> matchesLeft;

    explicit Circle(const Competition& competition) : players(competition.players)
    {
        players.removeIf([&](const Player& each) { return each.hasDropped && !competition.hasBeenPaired(each.id); });
        engine::Random(competition.seed()).shuffle(std::span(players.data(), static_cast<std::size_t>(size())));
        matchesLeft.resize(size());
        const Meetings meetings(competition);
        for (int one = 0; one < size(); ++one) {
            for (int other = one + 1; other < size(); ++other) {
                if (meetings.between(players[one].id, players[other].id) == 0) {
                    unplayed.push_back({one, other});
                    ++matchesLeft[one];
                    ++matchesLeft[other];
                }
            }
        }
    }

    int size() const { return static_cast<int>(players.size()); }

    /// From 0. With an even number, the last player stands in the middle and meets the one who would rest.
    int roundOf(const Link& link) const
    {
        const int around = size() % 2 == 0 ? size() - 1 : size();
        return (link.one + (link.other == around ? link.one : link.other)) % around;
    }
};

Score scoreByForfeit(const Player& first, const Player& second)
{
    if (first.hasDropped)
        return second.hasDropped ? Score::BothLose : Score::SecondWins;
    return second.hasDropped ? Score::FirstWins : Score::Pending;
}

} // namespace

QList<Pairing> roundRobinPairings(const Competition& competition)
{
    // As many matches as can be; then those of the players with the most left; then the circle's own.
    Circle circle(competition);
    const long long unit = circle.size();
    for (Link& link : circle.unplayed) {
        link.weight = unit * unit * unit * unit +
                      unit * (circle.matchesLeft[link.one] + circle.matchesLeft[link.other]) +
                      (circle.roundOf(link) == competition.roundCount() ? 1 : 0);
    }
    Round round;
    for (const Link& link : heaviestMatching(circle.size(), circle.unplayed)) {
        const Player& first = circle.players[link.one];
        const Player& second = circle.players[link.other];
        round.pairings.append({0, first.id, second.id, scoreByForfeit(first, second)});
    }
    std::ranges::stable_sort(round.pairings, {}, [](const Pairing& each) { return each.score != Score::Pending; });
    for (const PlayerId id : competition.activePlayers()) {
        if (!round.pairingOf(id))
            round.pairings.append({0, id, nobody, Score::FirstWins});
    }
    int table = 0;
    for (Pairing& pairing : round.pairings)
        pairing.table = ++table;
    return round.pairings;
}

int roundRobinRoundsLeft(const Competition& competition)
{
    // Registration has no limit on players, so their pairs are not listed yet.
    if (const int players = static_cast<int>(competition.activePlayers().size()); competition.rounds.isEmpty())
        return players < 2 ? 0 : players - 1 + players % 2;
    const Circle circle(competition);
    int most = 0;
    int waiting = 0;
    for (int place = 0; place < circle.size(); ++place) {
        waiting += circle.matchesLeft[place] > 0 ? 1 : 0;
        if (!circle.players[place].hasDropped)
            most = std::max(most, circle.matchesLeft[place]);
    }
    const int tables = waiting / 2;
    return most == 0 || tables == 0 ? 0
                                    : std::max(most, (static_cast<int>(circle.unplayed.size()) + tables - 1) / tables);
}

} // namespace everzone::events
