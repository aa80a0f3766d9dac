#include "core/events/event_tables.h"

#include "core/cards/card_words.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"

#include <QCoreApplication>

namespace everzone::events {
namespace {

struct EventTables {
    Q_DECLARE_TR_FUNCTIONS(EventTables)
};

/// Race, leader and name.
QStringList deckCells(const Registration* list)
{
    if (!list)
        return QStringList(3);
    const Catalogue cards = list->catalogue();
    const Race race = raceOf(list->deck(), cards);
    const Card* leader = leaderOf(list->deck(), cards);
    return {race == Race::None ? QString() : everzone::nameOf(race), leader ? leader->name.shown() : QString(),
            list->deckName};
}

} // namespace

QList<QStringList> standingsRows(const Event& event)
{
    QList<QStringList> rows{{EventTables::tr("Rank"), EventTables::tr("Player"), EventTables::tr("Points"),
                             EventTables::tr("Wins"), EventTables::tr("Losses"), EventTables::tr("Draws"),
                             EventTables::tr("Opponents' match-win rate (%)"),
                             EventTables::tr("Their opponents' rate (%)"), EventTables::tr("Notes"),
                             EventTables::tr("Race"), EventTables::tr("Leader"), EventTables::tr("Deck")}};
    const Competition& competition = event.competition;
    for (const Standing& standing : standingsOf(competition)) {
        QStringList row{QString::number(standing.rank), competition.nameOf(standing.player)};
        for (const int count : {standing.points, standing.wins, standing.losses, standing.draws})
            row += QString::number(count);
        for (const double rate : {standing.opponentsRate, standing.opponentsOpponentsRate})
            row += rateText(rate).remove('%');
        row += remarkOn(competition, standing);
        rows.append(row + deckCells(event.listOf(*competition.player(standing.player))));
    }
    return rows;
}

QList<QStringList> listRows(const Event& event)
{
    QList<QStringList> rows{{EventTables::tr("Rank"), EventTables::tr("Player"), EventTables::tr("Deck"),
                             EventTables::tr("Copies"), EventTables::tr("Card"), EventTables::tr("Code"),
                             EventTables::tr("Kind")}};
    const Competition& competition = event.competition;
    for (const Standing& standing : standingsOf(competition)) {
        const Player& player = *competition.player(standing.player);
        const Registration* list = event.listOf(player);
        if (!list)
            continue;
        const Catalogue cards = list->catalogue();
        for (const DeckLine& line : list->lines) {
            const Card* card = cards.find(line.code);
            rows.append({competition.rounds.isEmpty() ? QString() : QString::number(standing.rank), player.shownName(),
                         list->deckName, QString::number(line.count), everzone::nameOf(line, cards), line.code,
                         card ? everzone::nameOf(card->kind) : QString()});
        }
    }
    return rows;
}

QList<QStringList> resultRows(const Event& event)
{
    QList<QStringList> rows{{EventTables::tr("Round"), EventTables::tr("Table"), EventTables::tr("Player"),
                             EventTables::tr("Opponent"), EventTables::tr("Result")}};
    const Competition& competition = event.competition;
    for (int round = 1; round <= competition.roundCount(); ++round) {
        const QString name = roundName(competition, round);
        for (const Pairing& pairing : competition.rounds[round - 1].pairings) {
            rows.append({name, pairing.isBye() ? QString() : QString::number(pairing.table),
                         competition.nameOf(pairing.first), competition.nameOf(pairing.second),
                         resultOf(competition, pairing)});
        }
    }
    return rows;
}

} // namespace everzone::events
