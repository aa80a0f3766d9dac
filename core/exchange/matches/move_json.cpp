#include "core/exchange/matches/move_json.h"

#include "core/base/alternatives.h"
#include "core/base/fill.h"
#include "core/cards/abilities/ability_ids.h"
#include "core/match/abilities/by_hand.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

using engine::Action;
using engine::ByHand;

struct MoveJson {
    Q_DECLARE_TR_FUNCTIONS(MoveJson)
};

constexpr int largestNumber = 99;
constexpr std::array<std::pair<const char*, std::int16_t ByHand::*>, 3> valueKeys{
    {{"attack", &ByHand::attack}, {"defence", &ByHand::defence}, {"range", &ByHand::range}}};

/// With `inHolding`, each must be in hand or on the table.
Result<engine::Pile> indexesFrom(const JsonNode& node, const Match& match, int seat,
                                 const engine::Player* inHolding = nullptr)
{
    const std::vector<int>& deck = match.players[seat].deck;
    engine::Pile named;
    RETURN_IF_ERROR(node.forEachItem(engine::maxDeckCards, [&](const JsonNode& card) -> Status {
        if (deck.empty())
            return card.fault(MoveJson::tr("This player has no cards."));
        const auto number = card.number(0, static_cast<int>(deck.size()) - 1);
        RETURN_IF_ERROR(number);
        const auto index = static_cast<engine::DeckIndex>(*number);
        const QString& name = match.cards[deck[index]].name.shown();
        if (!named.include(index))
            return card.fault(fill(MoveJson::tr("Card %1 (“%2”) is named twice."), *number, name));
        if (inHolding && !inHolding->placeOf(index).hasSlot())
            return card.fault(fill(MoveJson::tr("Card %1 (“%2”) is neither in hand nor on the table."), *number, name));
        return {};
    }));
    return named;
}

template <typename Term>
Result<Term> termFrom(const JsonNode& node, std::span<const Term> terms)
{
    QJsonArray ids;
    for (const Term term : terms)
        ids << idOfTerm(term);
    const auto at = node.choice(ids);
    RETURN_IF_ERROR(at);
    return terms[*at];
}

Status readNumber(std::int16_t& target, const JsonNode& node, int lowest = -largestNumber)
{
    const auto number = node.number(lowest, largestNumber);
    RETURN_IF_ERROR(number);
    target = static_cast<std::int16_t>(*number);
    return {};
}

/// An unknown key is refused here, since a misspelt value would count as 0.
Status readByHand(engine::Move& move, const JsonNode& node, const Match& match)
{
    const int lastSeat = static_cast<int>(match.players.size()) - 1;
    RETURN_IF_ERROR(assign(move.target, node["target"].orElse(move.seat).number(0, lastSeat)));
    QStringList keys{"player", "do", "target"};
    if (move.action == Action::MoveByHand) {
        keys << "cards"
             << "to";
        RETURN_IF_ERROR(assign(move.picks, indexesFrom(node["cards"], match, move.target)));
        RETURN_IF_ERROR(assign(move.byHand.to, termFrom<engine::Zone>(node["to"], destinationsByHand)));
    } else if (move.action == Action::ModifyByHand) {
        keys << "until";
        for (const auto& [key, value] : valueKeys) {
            keys << key;
            RETURN_IF_ERROR(readNumber(move.byHand.*value, node[key].orElse(0)));
        }
        constexpr std::array durations{engine::Until::Turn, engine::Until::Battle};
        RETURN_IF_ERROR(assign(move.byHand.until,
                               termFrom<engine::Until>(node["until"].orElse(idOfTerm(durations[0])), durations)));
    } else {
        keys << "amount";
        RETURN_IF_ERROR(
            readNumber(move.byHand.amount, node["amount"], move.action == Action::DrawByHand ? 0 : -largestNumber));
    }
    return node.checkKeys(keys);
}

Result<Action> actionFrom(const JsonNode& node)
{
    if (const auto action = actionFromId(node.value().toString()))
        return *action;
    QStringList ids;
    for (int action = 0; action <= static_cast<int>(Action::ModifyByHand); ++action)
        ids << idOf(static_cast<Action>(action));
    return node.expected(alternatives(ids));
}

} // namespace

QJsonArray risingIndexes(const engine::Pile& pile)
{
    QJsonArray indexes;
    pile.forEach([&](int index) { indexes << index; });
    return indexes;
}

QJsonArray risingIndexes(const engine::Player& player, engine::SlotSet cards)
{
    engine::Pile pile;
    for (const int slot : cards)
        pile.add(player.indexes[slot]);
    return risingIndexes(pile);
}

QJsonObject moveToJson(const engine::State& state, const engine::Move& move)
{
    QJsonObject object{{"player", move.seat}, {"do", idOf(move.action)}};
    if (engine::carriesCards(move.action))
        object.insert("cards", risingIndexes(state.player(move.seat), move.cards));
    if (move.action == Action::Choose || move.action == Action::MoveByHand)
        object.insert("cards", risingIndexes(move.picks));
    if (move.action == Action::Target || engine::isByHand(move.action))
        object.insert("target", move.target);
    if (move.action == Action::MoveByHand)
        object.insert("to", idOfTerm(move.byHand.to));
    if (move.action == Action::DrawByHand || move.action == Action::PointsByHand)
        object.insert("amount", move.byHand.amount);
    if (move.action == Action::ModifyByHand) {
        for (const auto& [key, value] : valueKeys)
            object.insert(key, move.byHand.*value);
        object.insert("until", idOfTerm(move.byHand.until));
    }
    return object;
}

Result<engine::Move> moveFromJson(const JsonNode& node, const Match& match, const engine::State& state)
{
    RETURN_IF_ERROR(node.checkObject());
    engine::Move move;
    RETURN_IF_ERROR(assign(move.seat, node["player"].number(0, state.seatCount() - 1)));
    RETURN_IF_ERROR(assign(move.action, actionFrom(node["do"])));
    // A move at the wrong time is refused for that, whatever it names.
    if (move.seat != state.seatToMove() ||
        (engine::stepOf(move.action) != state.step() && !engine::isByHand(move.action)))
        return move;
    if (engine::isByHand(move.action)) {
        RETURN_IF_ERROR(readByHand(move, node, match));
    } else if (move.action == Action::Target) {
        RETURN_IF_ERROR(assign(move.target, node["target"].number(0, state.seatCount() - 1)));
    } else if (move.action == Action::Choose) {
        RETURN_IF_ERROR(assign(move.picks, indexesFrom(node["cards"], match, state.abilityState().question.owner)));
    } else if (engine::carriesCards(move.action)) {
        const engine::Player& player = state.player(move.seat);
        const auto indexes = indexesFrom(node["cards"], match, move.seat, &player);
        RETURN_IF_ERROR(indexes);
        indexes->forEach([&](engine::DeckIndex index) { move.cards.add(player.placeOf(index).slot); });
    }
    return move;
}

} // namespace everzone
