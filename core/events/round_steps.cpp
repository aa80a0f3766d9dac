#include "core/events/round_steps.h"

#include "core/base/fill.h"
#include "core/events/pairing/meetings.h"
#include "core/events/pairing/round_robin.h"
#include "core/events/pairing/swiss.h"
#include "core/events/pairing/top_cut.h"
#include "core/events/player_steps.h"
#include "core/events/schedule.h"

#include <QCoreApplication>

#include <algorithm>
#include <bit>

namespace everzone::events {
namespace {

struct RoundSteps {
    Q_DECLARE_TR_FUNCTIONS(RoundSteps)
};

Status checkBounds(const Structure& structure)
{
    const int cut = structure.cutSize;
    if (structure.swissRounds < 0 || structure.swissRounds > mostRounds)
        return Error{"bad-structure", fill(RoundSteps::tr("An event has from 1 to %1 Swiss rounds."), mostRounds)};
    if (cut != 0 && (cut < 2 || cut > largestCut || !std::has_single_bit(static_cast<unsigned>(cut))))
        return Error{"bad-structure", fill(RoundSteps::tr("A top cut has 2, 4, 8… up to %1 players."), largestCut)};
    if (structure.roundMinutes < 1 || structure.roundMinutes > mostRoundMinutes)
        return Error{"bad-structure", fill(RoundSteps::tr("A round lasts from 1 to %1 minutes."), mostRoundMinutes)};
    return {};
}

Status checkField(const Competition& competition)
{
    const QList<PlayerId> active = competition.activePlayers();
    if (active.size() < 2)
        return Error{"too-few-players", RoundSteps::tr("A round needs at least two players.")};
    if (competition.structure.system == System::RoundRobin && active.size() > mostRoundRobinPlayers)
        return Error{"too-many-players", fill(RoundSteps::tr("A round robin is for at most %1 players. Choose Swiss."),
                                              mostRoundRobinPlayers)};
    if (active.size() > mostSwissPlayers)
        return Error{"too-many-players", fill(RoundSteps::tr("At most %1 players can be paired."), mostSwissPlayers)};
    for (const PlayerId id : active) {
        if (competition.player(id)->name.isEmpty())
            return Error{"no-name", fill(RoundSteps::tr("Player #%1 has a list but no name. Name them first."), id)};
    }
    return {};
}

/// Where the player sits in the round; null if nowhere. Refuses a seat that can't change hands.
Result<PlayerId*> seatToChange(const Competition& competition, Round& round, PlayerId id)
{
    RETURN_IF_ERROR(checkPlayer(competition, id));
    for (Pairing& pairing : round.pairings) {
        if (!pairing.seats(id))
            continue;
        if (!pairing.isBye() && pairing.score != Score::Pending)
            return Error{"table-played", fill(RoundSteps::tr("Table %1 has a result. Clear it first."), pairing.table)};
        return pairing.first == id ? &pairing.first : &pairing.second;
    }
    if (round.isCut)
        return Error{"not-in-cut",
                     fill(RoundSteps::tr("%1 is not in this round of the top cut."), competition.nameOf(id))};
    if (competition.player(id)->hasDropped)
        return Error{"player-dropped",
                     fill(RoundSteps::tr("%1 has dropped. Readmit them first."), competition.nameOf(id))};
    return static_cast<PlayerId*>(nullptr);
}

Result<Event> withClock(Event event, const std::function<RoundClock(const RoundClock&)>& set)
{
    RETURN_IF_ERROR(checkRound(event.competition, event.competition.roundCount()));
    RoundClock& clock = event.competition.rounds.last().clock;
    clock = set(clock);
    return event;
}

} // namespace

Result<Event> setStructure(Event event, const Structure& structure)
{
    RETURN_IF_ERROR(checkBounds(structure));
    Competition& competition = event.competition;
    const Structure before = std::exchange(competition.structure, structure);
    if (structure.system != before.system && competition.roundCount() > 0)
        return Error{"event-begun", RoundSteps::tr("The system can't change once a round is paired.")};
    if (competition.hasCutBegun() && std::tie(structure.swissRounds, structure.cutSize, structure.seed) !=
                                         std::tie(before.swissRounds, before.cutSize, before.seed))
        return Error{"cut-begun", RoundSteps::tr("Once the top cut has begun, only a round's length can change.")};
    const int paired = competition.roundsBeforeCut();
    if (structure.system == System::Swiss && structure.swissRounds > 0 && structure.swissRounds < paired)
        return Error{"event-begun", RoundSteps::tr("%n round(s) have been paired already.", nullptr, paired)};
    return event;
}

Status checkRound(const Competition& competition, int round)
{
    if (competition.rounds.isEmpty())
        return Error{"no-such-round", RoundSteps::tr("No round has been paired yet.")};
    if (round < 1 || round > competition.roundCount())
        return Error{"no-such-round", fill(RoundSteps::tr("There is no round %1: the last one paired is round %2."),
                                           round, competition.roundCount())};
    return {};
}

Status checkCanPair(const Competition& competition)
{
    const Stage stage = stageOf(competition);
    if (stage == Stage::Playing)
        return Error{"results-missing", RoundSteps::tr("%n table(s) of this round still have no result.", nullptr,
                                                       competition.rounds.last().pendingCount())};
    if (!competition.hasCutBegun())
        RETURN_IF_ERROR(checkField(competition));
    if (stage == Stage::Finished)
        return Error{"event-finished",
                     competition.hasCutBegun() || competition.structure.system == System::RoundRobin
                         ? RoundSteps::tr("The event is over.")
                         : RoundSteps::tr("The event is over. To go on, give it more rounds or a top cut.")};
    return {};
}

Result<Event> pairNextRound(Event event)
{
    Competition& competition = event.competition;
    RETURN_IF_ERROR(checkCanPair(competition));
    Round round{.isCut = isCutNext(competition)};
    if (round.isCut && !competition.hasCutBegun())
        seedCut(competition);
    if (round.isCut)
        round.pairings = cutPairings(competition);
    else if (competition.structure.system == System::Swiss)
        round.pairings = swissPairings(competition, competition.roundCount() + 1 == plannedRounds(competition));
    else
        round.pairings = roundRobinPairings(competition);
    competition.rounds += round;
    return event;
}

Result<Event> unpairLastRound(Event event)
{
    Competition& competition = event.competition;
    RETURN_IF_ERROR(checkRound(competition, competition.roundCount()));
    competition.rounds.removeLast();
    if (!competition.hasCutBegun()) {
        for (Player& player : competition.players)
            player.cutSeed = 0;
    }
    competition.removeIdlePlayers();
    return event;
}

Result<Event> swapPlayers(Event event, PlayerId one, PlayerId other)
{
    Competition& competition = event.competition;
    RETURN_IF_ERROR(checkRound(competition, competition.roundCount()));
    Round& round = competition.rounds.last();
    const auto seatOfOne = seatToChange(competition, round, one);
    RETURN_IF_ERROR(seatOfOne);
    const auto seatOfOther = seatToChange(competition, round, other);
    RETURN_IF_ERROR(seatOfOther);
    if (round.pairingOf(one) == round.pairingOf(other))
        return Error{"same-table", RoundSteps::tr("Choose two players who sit at different tables.")};
    if (*seatOfOne)
        **seatOfOne = other;
    if (*seatOfOther)
        **seatOfOther = one;
    competition.removeIdlePlayers();
    return event;
}

Result<Event> seatLatePlayer(Event event, PlayerId id)
{
    Competition& competition = event.competition;
    RETURN_IF_ERROR(checkRound(competition, competition.roundCount()));
    Round& round = competition.rounds.last();
    if (round.pairingOf(id))
        return Error{"already-seated", fill(RoundSteps::tr("%1 is in this round already."), competition.nameOf(id))};
    RETURN_IF_ERROR(seatToChange(competition, round, id));
    const Meetings meetings(competition);
    const auto bye = std::ranges::find_if(round.pairings, [&](const Pairing& pairing) {
        return pairing.isBye() && !competition.player(pairing.first)->hasDropped &&
               meetings.between(pairing.first, id) == 0;
    });
    if (bye != round.pairings.end())
        *bye = {bye->table, bye->first, id};
    else
        round.pairings.append({static_cast<int>(round.pairings.size()) + 1, id, nobody, Score::FirstWins});
    return event;
}

Result<Event> startClock(Event event, const QDateTime& now)
{
    return withClock(std::move(event), [&](const RoundClock& clock) {
        return clock.isRunning() ? clock : RoundClock{now, clock.secondsBefore};
    });
}

Result<Event> pauseClock(Event event, const QDateTime& now)
{
    return withClock(std::move(event), [&](const RoundClock& clock) {
        return RoundClock{{}, clock.secondsPassed(now)};
    });
}

Result<Event> resetClock(Event event)
{
    return withClock(std::move(event), [](const RoundClock&) { return RoundClock(); });
}

} // namespace everzone::events
