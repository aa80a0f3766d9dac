#include "tests/support/ability_table.h"

#include "core/bots/play_match.h"
#include "tests/support/ability_decks.h"

namespace everzone::test {
namespace {

Position startOf(Match match, const std::map<SmallCard, QByteArray>& abilities)
{
    match.cards[Scout].types = {"Drone"};
    for (const auto& [card, json] : abilities)
        match.cards[card].abilities = abilitiesOf(json);
    return *replay(match);
}

} // namespace

using engine::Action;

AbilityTable::AbilityTable(const std::vector<int>& first, const std::vector<int>& second,
                           const std::map<SmallCard, QByteArray>& abilities)
    : m_position(startOf(smallMatch({{first}, {second}}), abilities))
{
}

engine::Zone AbilityTable::zoneOf(int seat, int index) const
{
    return state().player(seat).placeOf(static_cast<engine::DeckIndex>(index)).zone;
}

engine::SlotSet AbilityTable::slotsOf(int seat, const std::vector<int>& indexes) const
{
    engine::SlotSet named;
    for (const int index : indexes)
        named.add(state().player(seat).placeOf(static_cast<engine::DeckIndex>(index)).slot);
    return named;
}

engine::Move AbilityTable::move(Action action, const std::vector<int>& indexes) const
{
    engine::Move move{state().seatToMove(), action};
    if (engine::carriesCards(action)) {
        move.cards = slotsOf(move.seat, indexes);
        return move;
    }
    for (const int index : indexes)
        move.picks.add(static_cast<engine::DeckIndex>(index));
    return move;
}

void AbilityTable::play(const engine::Move& move)
{
    bots::playBotMove(m_position.state, move, &m_log);
}

void AbilityTable::deploy(const std::vector<int>& keptInHand)
{
    play(Action::Keep);
    play(Action::Keep);
    play({0, Action::Deploy, state().player(0).hand - slotsOf(0, keptInHand)});
    play({1, Action::Deploy, state().player(1).hand});
}

void AbilityTable::fight(const std::vector<int>& first, const std::vector<int>& second)
{
    play(Action::Activate, first);
    play(Action::Activate, second);
    play(Action::Support);
    play(Action::Support);
}

} // namespace everzone::test
