#include "app/cli/events/event_json.h"

#include "core/cards/card_words.h"
#include "core/decks/format_rules.h"
#include "core/events/list_steps.h"
#include "core/events/roster.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"

namespace everzone::cli {
namespace {

QJsonValue seatToJson(const events::Competition& competition, events::PlayerId id)
{
    const events::Player* player = competition.player(id);
    return player ? QJsonObject{{"id", id}, {"name", player->name}} : QJsonValue();
}

QJsonObject mendToJson(const events::Mend& mend)
{
    QJsonArray lines;
    for (const events::Mend::Line& line : mend.lines)
        lines += QJsonObject{
            {"code", line.code}, {"name", line.name.shown()}, {"before", line.before}, {"after", line.after}};
    return {{"time", mend.at.toUTC().toString(Qt::ISODate)},
            {"round", mend.round},
            {"note", mend.note},
            {"changes", lines}};
}

QJsonValue countingListToJson(const events::Event& event, const events::Player& player)
{
    const Registration* list = event.listOf(player);
    if (!list)
        return {};
    const RosterEntry entry = rosterOf({*list}, event.tournament.format).first();
    QJsonArray mends;
    for (const events::Mend& mend : mendsOf(event.competition, list->id))
        mends += mendToJson(mend);
    return QJsonObject{{"deck", list->deckName},
                       {"file", list->source},
                       {"race", entry.race == Race::None ? QJsonValue() : idOf(entry.race)},
                       {"fingerprint", entry.fingerprint},
                       {"legal", entry.verdict == Verdict::Legal},
                       {"problems", problemsToJson(entry.legality)},
                       {"mends", mends}};
}

} // namespace

QJsonObject eventSummaryToJson(const Tournament& tournament, const events::Competition& competition)
{
    const QStringList stageIds{"registration", "playing", "between-rounds", "finished"};
    const events::Structure& structure = competition.structure;
    return {{"id", tournament.id},
            {"name", tournament.name},
            {"date", tournament.date.toString(Qt::ISODate)},
            {"format", nameOf(tournament.format)},
            {"system", idOf(structure.system)},
            {"plannedRounds", plannedRounds(competition)},
            {"cut", structure.cutSize},
            {"minutes", structure.roundMinutes},
            {"seed", static_cast<qint64>(competition.seed())},
            {"stage", stageIds[static_cast<int>(stageOf(competition))]},
            {"round", competition.roundCount()},
            {"playerCount", competition.players.size()}};
}

QJsonObject eventToJson(const events::Event& event)
{
    const events::Competition& competition = event.competition;
    QJsonArray players;
    for (const events::Player& player : competition.players) {
        players += QJsonObject{{"id", player.id},
                               {"name", player.name},
                               {"dropped", player.hasDropped},
                               {"listCount", player.listIds.size()},
                               {"list", countingListToJson(event, player)}};
    }
    QJsonArray rounds;
    for (int round = 1; round <= competition.roundCount(); ++round)
        rounds += roundToJson(competition, round);
    QJsonObject json = eventSummaryToJson(event.tournament, competition);
    json.insert("players", players);
    json.insert("rounds", rounds);
    return json;
}

QJsonObject roundToJson(const events::Competition& competition, int round)
{
    const events::Round& played = competition.rounds[round - 1];
    QJsonArray pairings;
    for (const events::Pairing& pairing : played.pairings) {
        pairings += QJsonObject{{"table", pairing.table},
                                {"first", seatToJson(competition, pairing.first)},
                                {"second", seatToJson(competition, pairing.second)},
                                {"result", pairing.isBye() ? "bye" : idOf(pairing.score)},
                                {"rematch", isRematch(competition, round, pairing)}};
    }
    return {{"round", round}, {"cut", played.isCut}, {"pairings", pairings}};
}

QJsonArray standingsToJson(const events::Competition& competition, int afterRound)
{
    QJsonArray rows;
    for (const events::Standing& standing : standingsAfter(competition, afterRound)) {
        const events::Player& player = *competition.player(standing.player);
        rows += QJsonObject{{"rank", standing.rank},
                            {"id", player.id},
                            {"name", player.name},
                            {"points", standing.points},
                            {"wins", standing.wins},
                            {"losses", standing.losses},
                            {"draws", standing.draws},
                            {"byes", standing.byes},
                            {"matchWinRate", standing.matchWinRate},
                            {"opponentsRate", standing.opponentsRate},
                            {"opponentsOpponentsRate", standing.opponentsOpponentsRate},
                            {"cutSeed", standing.cutRoundsReached > 0 ? player.cutSeed : QJsonValue()},
                            {"dropped", player.hasDropped}};
    }
    return rows;
}

} // namespace everzone::cli
