#include "database/match_store.h"

#include "core/exchange/matches/match_file.h"
#include "core/match/match_words.h"
#include "database/connection.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {

namespace {

struct MatchStoreWords {
    Q_DECLARE_TR_FUNCTIONS(MatchStoreWords)
};

bool isGoldfish(const MatchPlayer& player)
{
    return player.bot == bots::BotKind::Goldfish;
}

QVariant outcomeId(const engine::State& state, int seat)
{
    if (!state.isOver())
        return {};
    if (!state.winner())
        return QStringLiteral("draw");
    return *state.winner() == state.sideOf(seat) ? QStringLiteral("win") : QStringLiteral("loss");
}

std::optional<Outcome> outcomeFromId(const QString& id)
{
    if (id.isEmpty())
        return {};
    if (id == u"draw")
        return Outcome::Draw;
    return id == u"win" ? Outcome::Win : Outcome::Loss;
}

} // namespace

Status MatchStore::save(const StoredMatch& stored)
{
    const Match& match = stored.match;
    const auto file = matchFileBytes(match);
    RETURN_IF_ERROR(file);
    const auto position = replay(match);
    RETURN_IF_ERROR(position);
    const engine::State& state = position->state;
    const bool goldfish = std::ranges::count_if(match.players, isGoldfish) == state.seatCount() - 1;

    return m_connection.write([&]() -> Status {
        RETURN_IF_ERROR(remove(stored.id));
        RETURN_IF_ERROR(m_connection.run(
            "INSERT INTO matches (id, played_at, finished, goldfish, battle, turns, file) VALUES (?, ?, ?, ?, ?, ?, ?)",
            {stored.id, stored.playedAt.toMSecsSinceEpoch(), state.isOver(), goldfish, state.battle(),
             state.turnsPlayed(), *file}));
        for (int seat = 0; seat < state.seatCount(); ++seat) {
            const QVariant name = isGoldfish(match.players[seat]) ? QVariant() : playerName(match, seat);
            RETURN_IF_ERROR(m_connection.run("INSERT INTO match_seats (match_id, seat, name, deck_id, points, outcome) "
                                             "VALUES (?, ?, ?, (SELECT id FROM decks WHERE id = ?), ?, ?)",
                                             {stored.id, seat, name, stored.deckIds.value(seat),
                                              state.commandPoints(state.sideOf(seat)), outcomeId(state, seat)}));
        }
        return {};
    });
}

Result<StoredMatch> MatchStore::load(qint64 id)
{
    StoredMatch stored{id};
    QByteArray file;
    RETURN_IF_ERROR(m_connection.read([&]() -> Status {
        RETURN_IF_ERROR(
            m_connection.forEachRow("SELECT played_at, file FROM matches WHERE id = ?", {id}, [&](const Row& row) {
                stored.playedAt = QDateTime::fromMSecsSinceEpoch(row.id(0));
                file = row.bytes(1);
            }));
        return m_connection.forEachRow("SELECT deck_id FROM match_seats WHERE match_id = ? ORDER BY seat", {id},
                                       [&](const Row& row) { stored.deckIds.append(row.id(0)); });
    }));
    if (!stored.playedAt.isValid())
        return Error{"no-such-match", MatchStoreWords::tr("This match is no longer in the library.")};
    auto match = readMatchFile(file);
    if (!match)
        return match.error().within(MatchStoreWords::tr("Saved match"));
    stored.match = *std::move(match);
    return stored;
}

Status MatchStore::remove(qint64 id)
{
    return m_connection.write([&] { return m_connection.run("DELETE FROM matches WHERE id = ?", {id}); });
}

Result<QList<MatchSummary>> MatchStore::summaries(int limit)
{
    QList<MatchSummary> summaries;
    RETURN_IF_ERROR(m_connection.forEachRow(
        "SELECT id, played_at, finished, battle, name, points, outcome "
        "FROM (SELECT id, played_at, finished, battle FROM matches ORDER BY finished, played_at DESC LIMIT ?) "
        "JOIN match_seats ON match_id = id ORDER BY finished, played_at DESC, id, seat",
        {limit}, [&](const Row& row) {
            if (summaries.isEmpty() || summaries.last().id != row.id(0))
                summaries.append(
                    {row.id(0), QDateTime::fromMSecsSinceEpoch(row.id(1)), row.number(2) != 0, row.number(3)});
            summaries.last().seats.append({row.isNull(4) ? nameOf(bots::BotKind::Goldfish) : row.text(4), row.number(5),
                                           outcomeFromId(row.text(6))});
        }));
    return summaries;
}

Result<QHash<qint64, DeckResults>> MatchStore::results()
{
    QHash<qint64, DeckResults> results;
    RETURN_IF_ERROR(m_connection.forEachRow(
        "SELECT deck_id, sum(NOT goldfish AND outcome = 'win'), sum(NOT goldfish AND outcome = 'draw'), "
        "sum(NOT goldfish AND outcome = 'loss'), sum(goldfish), "
        "min(CASE WHEN goldfish AND NOT EXISTS (SELECT 1 FROM match_seats AS fish "
        "WHERE fish.match_id = id AND fish.outcome <> 'win' AND fish.points > 0) THEN turns END) "
        "FROM match_seats JOIN matches ON id = match_id WHERE finished AND deck_id IS NOT NULL GROUP BY deck_id",
        {}, [&](const Row& row) {
            results.insert(row.id(0), {row.number(1), row.number(2), row.number(3), row.number(4), row.number(5)});
        }));
    return results;
}

} // namespace everzone
