#include "core/exchange/matches/match_file.h"

#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/matches/move_json.h"
#include "core/match/match_words.h"

#include <QJsonArray>

#include <algorithm>
#include <tuple>

namespace everzone {
namespace {

int versionOf(const Match& match)
{
    const bool needsLatest =
        std::ranges::any_of(match.cards, [](const Card& card) { return !card.abilities.isEmpty(); }) ||
        std::ranges::any_of(match.moves, engine::isByHand, &engine::Move::action);
    return needsLatest ? latestMatchFileVersion : matchFileVersion;
}

QJsonArray codesOf(const Match& match, const std::vector<int>& ids)
{
    QJsonArray codes;
    for (const int id : ids)
        codes << match.cards[id].code;
    return codes;
}

QJsonValue seedToJson(std::optional<engine::Seed> seed)
{
    if (!seed)
        return QJsonValue::Null;
    // Many JSON readers round larger numbers.
    constexpr engine::Seed largestExact = (engine::Seed{1} << 53) - 1;
    return *seed <= largestExact ? QJsonValue(static_cast<qint64>(*seed)) : QJsonValue(QString::number(*seed));
}

QJsonObject playerToJson(const Match& match, const MatchPlayer& player)
{
    QJsonObject object{{"side", player.side}, {"deck", codesOf(match, player.deck)}};
    if (!player.name.isEmpty())
        object.insert("name", player.name);
    if (player.bot)
        object.insert("bot", QString::fromStdString(std::string(bots::idOf(*player.bot))));
    return object;
}

Result<QJsonArray> movesToJson(const Match& match)
{
    auto position = replay(match, nullptr, 0);
    RETURN_IF_ERROR(position);
    engine::State& state = position->state;
    QJsonArray moves;
    for (const engine::Move& move : match.moves) {
        if (const Status legal = explainMove(match, state, move); !legal)
            return legal.error().within(placeOfMove(moves.size() + 1));
        moves << moveToJson(state, move);
        std::ignore = state.play(move);
    }
    return moves;
}

/// A card, a player or a move takes one line, so that a person can find "move 7".
QByteArray oneALine(const QJsonArray& items)
{
    QByteArrayList lines;
    for (const auto& item : items)
        lines << "\n  " + compactJson(item);
    return '[' + lines.join(',') + "\n ]";
}

} // namespace

Result<QByteArray> matchFileBytes(const Match& match)
{
    const auto moves = movesToJson(match);
    RETURN_IF_ERROR(moves);
    QJsonArray cards;
    for (const Card& card : match.cards)
        cards << playedCardToJson(card);
    QJsonArray players;
    for (const MatchPlayer& player : match.players)
        players << playerToJson(match, player);
    const QByteArrayList members{R"("version": )" + compactJson(versionOf(match)),
                                 R"("seed": )" + compactJson(seedToJson(match.seed)),
                                 R"("commandPoints": )" + compactJson(match.commandPoints),
                                 R"("options": )" + compactJson(optionsToJson(match.options)),
                                 R"("cards": )" + oneALine(cards),
                                 R"("battles": )" + compactJson(codesOf(match, match.battles)),
                                 R"("players": )" + oneALine(players),
                                 R"("moves": )" + oneALine(*moves)};
    return QByteArray("{\n " + members.join(",\n ") + "\n}\n");
}

QJsonObject positionToJson(const engine::State& state)
{
    QJsonArray points;
    for (int side = 0; side < state.sideCount(); ++side)
        points << state.commandPoints(side);
    QJsonArray players;
    for (int seat = 0; seat < state.seatCount(); ++seat) {
        const engine::Player& player = state.player(seat);
        QJsonArray deck;
        for (const int index : player.armyDeck())
            deck << index;
        players << QJsonObject{{"deck", deck},
                               {"hand", risingIndexes(player, player.hand)},
                               {"faceDown", risingIndexes(player, player.faceDown)},
                               {"active", risingIndexes(player, player.active)},
                               {"inactive", risingIndexes(player, player.inactive)},
                               {"supports", risingIndexes(player, player.supports)},
                               {"retreat", risingIndexes(player.retreat)},
                               {"fallen", risingIndexes(player.fallen)}};
    }
    return {{"over", state.isOver()},   {"winner", state.winner() ? QJsonValue(*state.winner()) : QJsonValue()},
            {"battle", state.battle()}, {"turn", state.turn()},
            {"commandPoints", points},  {"players", players}};
}

} // namespace everzone
