#include "core/events/standings.h"

#include "core/base/fill.h"
#include "core/engine/random.h"
#include "core/events/pairing/top_cut.h"
#include "core/events/schedule.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <map>

namespace everzone::events {
namespace {

struct EventStandings {
    Q_DECLARE_TR_FUNCTIONS(EventStandings)
};

constexpr double lowestMatchWinRate = 1.0 / 3;

struct Tally : Standing {
    QList<std::pair<PlayerId, int>> matches; ///< Each opponent, and the points taken from them.
    int pointsAmongEquals = 0;
    bool isStillInCut = false;
    quint64 lot = 0;

    /// Rounded, so that the order in which equal rates were added up decides nothing.
    auto merit() const
    {
        constexpr double scale = 1e9;
        return std::tuple(points, std::llround(opponentsRate * scale), std::llround(opponentsOpponentsRate * scale));
    }
};
using Tallies = std::map<PlayerId, Tally>;

void countMatch(Tally& tally, const Pairing& pairing)
{
    int points = 0;
    if (pairing.winner() == tally.player) {
        ++tally.wins;
        points = pointsForWin;
    } else if (pairing.score == Score::Draw) {
        ++tally.draws;
        points = pointsForDraw;
    } else {
        ++tally.losses;
    }
    tally.points += points;
    if (pairing.isBye())
        ++tally.byes;
    else
        tally.matches.append({pairing.opponentOf(tally.player), points});
}

void countCutMatch(Tally& tally, const Pairing& pairing)
{
    const bool hasWon = pairing.winner() == tally.player;
    tally.cutRoundsReached = std::max(tally.cutRoundsReached, 1) + (hasWon ? 1 : 0);
    tally.isStillInCut = hasWon || pairing.score == Score::Pending;
}

void countRound(Tallies& tallies, const Round& round, System system)
{
    for (const Pairing& pairing : round.pairings) {
        const bool counts = pairing.score != Score::Pending && (system == System::Swiss || !pairing.isBye());
        for (const PlayerId id : {pairing.first, pairing.second}) {
            const auto tally = tallies.find(id);
            if (tally != tallies.end() && round.isCut)
                countCutMatch(tally->second, pairing);
            else if (tally != tallies.end() && counts)
                countMatch(tally->second, pairing);
        }
    }
}

void averageOverOpponents(Tallies& tallies, double Standing::*theirs, double Standing::*mean)
{
    for (auto& [id, tally] : tallies) {
        for (const auto& [opponent, points] : std::as_const(tally.matches))
            tally.*mean += tallies.at(opponent).*theirs / static_cast<double>(tally.matches.size());
    }
}

void addTieBreaks(Tallies& tallies)
{
    for (auto& [id, tally] : tallies) {
        const double atStake = pointsForWin * std::max(1, tally.wins + tally.losses + tally.draws);
        tally.matchWinRate = std::max(lowestMatchWinRate, tally.points / atStake);
    }
    averageOverOpponents(tallies, &Standing::matchWinRate, &Standing::opponentsRate);
    averageOverOpponents(tallies, &Standing::opponentsRate, &Standing::opponentsOpponentsRate);
    for (auto& [id, tally] : tallies) {
        for (const auto& [opponent, points] : std::as_const(tally.matches))
            tally.pointsAmongEquals += tallies.at(opponent).merit() == tally.merit() ? points : 0;
    }
}

} // namespace

QString Standing::record() const
{
    return fill("%1–%2–%3", wins, losses, draws);
}

QList<Standing> standingsOf(const Competition& competition)
{
    return standingsAfter(competition, competition.roundCount());
}

QList<Standing> standingsAfter(const Competition& competition, int rounds)
{
    Tallies tallies;
    for (const Player& player : competition.players) {
        Tally& tally = tallies[player.id];
        tally.player = player.id;
        // The streams below these are the rounds'.
        tally.lot = engine::Random(competition.seed(), static_cast<quint64>(player.id) << 32).next();
    }
    for (int round = 0; round < std::min(rounds, competition.roundCount()); ++round)
        countRound(tallies, competition.rounds[round], competition.structure.system);
    addTieBreaks(tallies);

    std::vector<const Tally*> order;
    order.reserve(tallies.size());
    for (const auto& [id, tally] : tallies)
        order.push_back(&tally);
    std::ranges::sort(order, std::greater(), [](const Tally* each) {
        return std::tuple(each->cutRoundsReached, each->isStillInCut, each->merit(), each->pointsAmongEquals,
                          each->lot);
    });
    QList<Standing> standings;
    for (const Standing* standing : order) {
        standings += *standing;
        standings.last().rank = static_cast<int>(standings.size());
    }
    return standings;
}

QString rateText(double rate)
{
    return currentLocale().toString(100 * rate, 'f', 2) + '%';
}

QString remarkOn(const Competition& competition, const Standing& standing)
{
    if (standing.rank == 1 && stageOf(competition) == Stage::Finished)
        return EventStandings::tr("Winner");
    if (standing.cutRoundsReached > 0)
        return roundName(competition,
                         competition.roundsBeforeCut() + std::min(standing.cutRoundsReached, cutRounds(competition)));
    const Player* player = competition.player(standing.player);
    return player && player->hasDropped ? EventStandings::tr("Dropped") : QString();
}

} // namespace everzone::events
