#include "core/events/pairing/top_cut.h"

#include "core/events/standings.h"

#include <algorithm>
#include <bit>

namespace everzone::events {
namespace {

int roundsOfBracket(qsizetype players)
{
    return players < 2 ? 0 : static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)));
}

int bracketRounds(const Competition& competition)
{
    return roundsOfBracket(std::ranges::count_if(competition.players, [](const Player& p) { return p.cutSeed > 0; }));
}

/// Two seats for each table of the first round: 1, 8, 4, 5, 2, 7, 3, 6.
QList<PlayerId> seededSeats(const Competition& competition)
{
    QList<int> seeds{1};
    for (int round = bracketRounds(competition); round > 0; --round) {
        QList<int> wider;
        for (const int seed : std::as_const(seeds))
            wider << seed << 2 * static_cast<int>(seeds.size()) + 1 - seed;
        seeds = wider;
    }
    QList<PlayerId> seats(seeds.size(), nobody);
    for (const Player& player : competition.players) {
        if (const qsizetype seat = seeds.indexOf(player.cutSeed); seat >= 0)
            seats[seat] = player.id;
    }
    return seats;
}

QList<PlayerId> winnersSeats(const Competition& competition)
{
    const Round& last = competition.rounds.last();
    QList<PlayerId> seats(qsizetype{2} * ((last.pairings.last().table + 1) / 2), nobody);
    for (const Pairing& pairing : last.pairings) {
        if (const Player* winner = competition.player(pairing.winner()); winner && !winner->hasDropped)
            seats[pairing.table - 1] = winner->id;
    }
    return seats;
}

} // namespace

int cutRounds(const Competition& competition)
{
    return competition.hasCutBegun() ? bracketRounds(competition)
                                     : roundsOfBracket(std::min<qsizetype>(competition.structure.cutSize,
                                                                           competition.activePlayers().size()));
}

void seedCut(Competition& competition)
{
    int seed = 0;
    for (const Standing& standing : standingsOf(competition)) {
        Player& player = *competition.player(standing.player);
        if (!player.hasDropped && seed < competition.structure.cutSize)
            player.cutSeed = ++seed;
    }
}

QList<Pairing> cutPairings(const Competition& competition)
{
    const QList<PlayerId> seats = competition.hasCutBegun() ? winnersSeats(competition) : seededSeats(competition);
    QList<Pairing> pairings;
    for (int seat = 0; seat < seats.size(); seat += 2) {
        Pairing pairing{seat / 2 + 1, seats[seat], seats[seat + 1]};
        if (pairing.first == nobody)
            std::swap(pairing.first, pairing.second);
        if (pairing.isBye())
            pairing.score = Score::FirstWins;
        if (pairing.first != nobody)
            pairings += pairing;
    }
    return pairings;
}

} // namespace everzone::events
