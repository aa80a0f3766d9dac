#include "core/events/schedule.h"

#include "core/base/fill.h"
#include "core/events/pairing/round_robin.h"
#include "core/events/pairing/top_cut.h"
#include "core/events/standings.h"

#include <QCoreApplication>

#include <algorithm>
#include <bit>

namespace everzone::events {
namespace {

struct EventSchedule {
    Q_DECLARE_TR_FUNCTIONS(EventSchedule)
};

const QStringList systemIds{"swiss", "round-robin"};
const QStringList scoreIds{"pending", "first", "second", "draw", "both-lose"};

template <typename Enum>
std::optional<Enum> valueOfId(const QStringList& ids, const QString& id)
{
    return ids.contains(id) ? std::optional(static_cast<Enum>(ids.indexOf(id))) : std::nullopt;
}

/// Once round 1 is paired, later arrivals and drops don't move the end of the event.
int startingPlayers(const Competition& competition)
{
    if (competition.rounds.isEmpty())
        return static_cast<int>(competition.activePlayers().size());
    int seats = 0;
    for (const Pairing& pairing : competition.rounds.first().pairings)
        seats += pairing.isBye() ? 1 : 2;
    return seats;
}

bool isAnotherRoundDue(const Competition& competition)
{
    if (competition.hasCutBegun()) {
        return competition.roundCount() < competition.roundsBeforeCut() + cutRounds(competition) &&
               !cutPairings(competition).isEmpty();
    }
    return competition.activePlayers().size() >= 2 &&
           competition.roundCount() < plannedRounds(competition) + cutRounds(competition);
}

} // namespace

Stage stageOf(const Competition& competition)
{
    if (competition.rounds.isEmpty())
        return Stage::Registration;
    if (competition.rounds.last().pendingCount() > 0)
        return Stage::Playing;
    return isAnotherRoundDue(competition) ? Stage::BetweenRounds : Stage::Finished;
}

int suggestedRounds(int players)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(players, 2) - 1)));
}

int plannedRounds(const Competition& competition)
{
    const Structure& structure = competition.structure;
    const int played = competition.roundsBeforeCut();
    if (competition.hasCutBegun())
        return played;
    if (structure.system == System::RoundRobin)
        return played + roundRobinRoundsLeft(competition);
    return std::max(played,
                    structure.swissRounds > 0 ? structure.swissRounds : suggestedRounds(startingPlayers(competition)));
}

bool isCutNext(const Competition& competition)
{
    return competition.roundCount() >= plannedRounds(competition) && isAnotherRoundDue(competition);
}

bool isRematch(const Competition& competition, int round, const Pairing& pairing)
{
    if (pairing.isBye() || round > competition.roundsBeforeCut())
        return false;
    return std::ranges::any_of(competition.rounds.mid(0, round - 1), [&](const Round& earlier) {
        const Pairing* then = earlier.pairingOf(pairing.first);
        return then && then->seats(pairing.second);
    });
}

int secondsLeft(const Competition& competition, const QDateTime& now)
{
    const RoundClock clock = competition.rounds.isEmpty() ? RoundClock() : competition.rounds.last().clock;
    return competition.structure.roundMinutes * 60 - clock.secondsPassed(now);
}

QString clockText(int secondsLeft)
{
    const int seconds = std::abs(secondsLeft);
    return fill(secondsLeft < 0 ? "+%1:%2" : "%1:%2", seconds / 60,
                QString::number(seconds % 60).rightJustified(2, '0'));
}

QString roundName(const Competition& competition, int round)
{
    const int planned = plannedRounds(competition);
    const int roundsAfter = planned + cutRounds(competition) - round;
    if (round <= planned || roundsAfter < 0)
        return fill(EventSchedule::tr("Round %1"), round);
    const QStringList names{EventSchedule::tr("Final"), EventSchedule::tr("Semi-finals"),
                            EventSchedule::tr("Quarter-finals"), EventSchedule::tr("Round of 16")};
    return names.value(roundsAfter, fill(EventSchedule::tr("Top %1"), 2 << roundsAfter));
}

QString progressOf(const Competition& competition)
{
    const int round = competition.roundCount();
    const Stage stage = stageOf(competition);
    if (stage == Stage::Registration)
        return EventSchedule::tr("Registration · %n player(s)", nullptr, startingPlayers(competition));
    if (stage == Stage::Finished)
        return fill(EventSchedule::tr("Finished · won by %1"),
                    competition.nameOf(standingsOf(competition).value(0).player));
    const QString name = competition.hasCutBegun()
                             ? roundName(competition, round)
                             : fill(EventSchedule::tr("Round %1 of %2"), round, plannedRounds(competition));
    return name + " · " +
           (stage == Stage::Playing
                ? EventSchedule::tr("%n result(s) to come", nullptr, competition.rounds.last().pendingCount())
                : EventSchedule::tr("all results are in"));
}

QString structureOf(const Competition& competition)
{
    const Structure& structure = competition.structure;
    QStringList parts{nameOf(structure.system)};
    if (startingPlayers(competition) >= 2 || (structure.system == System::Swiss && structure.swissRounds > 0))
        parts += EventSchedule::tr("%n round(s)", nullptr, plannedRounds(competition));
    if (structure.cutSize > 0)
        parts += fill(EventSchedule::tr("top %1"), structure.cutSize);
    parts += EventSchedule::tr("%n minute(s)", nullptr, structure.roundMinutes);
    return parts.join(" · ");
}

QString nameOf(System system)
{
    return system == System::Swiss ? EventSchedule::tr("Swiss") : EventSchedule::tr("Round robin");
}

QString resultOf(const Competition& competition, const Pairing& pairing)
{
    if (pairing.isBye())
        return competition.structure.system == System::Swiss ? EventSchedule::tr("Bye") : EventSchedule::tr("Rests");
    if (pairing.winner() != nobody)
        return fill(EventSchedule::tr("%1 wins"), competition.nameOf(pairing.winner()));
    if (pairing.score == Score::Pending)
        return {};
    return pairing.score == Score::Draw ? EventSchedule::tr("Draw") : EventSchedule::tr("Both lose");
}

QString idOf(System system)
{
    return systemIds[static_cast<int>(system)];
}

QString idOf(Score score)
{
    return scoreIds[static_cast<int>(score)];
}

std::optional<System> systemFromId(const QString& id)
{
    return valueOfId<System>(systemIds, id);
}

std::optional<Score> scoreFromId(const QString& id)
{
    return valueOfId<Score>(scoreIds, id);
}

} // namespace everzone::events
