#include "tests/support/event_setups.h"

#include "core/events/round_steps.h"
#include "core/events/standings.h"

namespace everzone::test {

events::Event eventOfPlayers(int count, const events::Structure& structure)
{
    events::Event event{{1, "Open", QDate(2027, 3, 14)}, {}, {1, structure}};
    for (int id = 1; id <= count; ++id)
        event.competition.players.append({.id = id, .name = 'P' + QString::number(id), .isWalkIn = true});
    return event;
}

void addRound(events::Event& event, QList<events::Pairing> tables)
{
    int table = 0;
    for (events::Pairing& pairing : tables) {
        pairing.table = ++table;
        if (pairing.isBye())
            pairing.score = events::Score::FirstWins;
    }
    event.competition.rounds.append({.pairings = tables});
}

events::Event afterRoundWonByLowerIds(const events::Event& event)
{
    events::Event next = *events::pairNextRound(event);
    for (events::Pairing& pairing : next.competition.rounds.last().pairings) {
        if (pairing.score == events::Score::Pending)
            pairing.score = pairing.first < pairing.second ? events::Score::FirstWins : events::Score::SecondWins;
    }
    return next;
}

QList<events::PlayerId> rankingOf(const events::Event& event)
{
    QList<events::PlayerId> ids;
    for (const events::Standing& standing : events::standingsOf(event.competition))
        ids += standing.player;
    return ids;
}

QString refusalOf(const Result<events::Event>& step)
{
    return step ? QString() : step.error().id;
}

} // namespace everzone::test
