#include "core/engine/state.h"

#include <algorithm>

namespace everzone::engine {
namespace {

void discard(Player& player, SlotSet cards)
{
    for (const int slot : cards)
        player.retreat.add(player.indexes[slot]);
}

} // namespace

void State::deal(int seat)
{
    Player& player = m_players[seat];
    const std::vector<Card>& deck = m_setup->players[seat].deck;
    std::size_t count = 0;
    int index = 0;
    for (const Card card : deck) {
        if (card.role == Role::Leader) {
            player.put(leaderSlot, card, static_cast<DeckIndex>(index), 0);
            player.hand.add(leaderSlot);
        } else {
            player.order[count++] = static_cast<DeckIndex>(index);
        }
        ++index;
    }
    formArmyDeck(player, count);
}

void State::reshuffle(int seat)
{
    Player& player = m_players[seat];
    std::size_t count = 0;
    player.retreat.forEach([&](DeckIndex index) { player.order[count++] = index; });
    player.retreat = {};
    formArmyDeck(player, count);
    announce([&] { return Reshuffled{seat, player.deckEnd}; });
}

void State::formArmyDeck(Player& player, std::size_t count) const
{
    player.deckTop = 0;
    player.deckEnd = static_cast<int>(count);
    if (!m_shuffles)
        return;
    // A local generator stays in a register: for all the compiler knows, a store to `order` could change a member.
    Random shuffler = player.shuffler;
    shuffler.shuffle(std::span(player.order).first(count));
    player.shuffler = shuffler;
}

void State::draw(int seat, int count)
{
    Player& player = m_players[seat];
    const Card* const deck = m_setup->players[seat].deck.data();
    const TerrainBits ground = m_location.terrain;
    const SlotSet wasFree = armySlots - player.all();
    SlotSet free = wasFree;
    SlotSet units = player.units - free;
    SlotSet suiting = player.suiting - free;
    while (count > 0 && (player.deckTop < player.deckEnd || !player.retreat.empty())) {
        if (player.deckTop == player.deckEnd)
            reshuffle(seat);
        const int taken = std::min(count, player.deckEnd - player.deckTop);
        for (const DeckIndex index : player.armyDeck().first(taken)) {
            const int slot = free.takeFirst();
            const Card& card = deck[index];
            units.addIf(card.isUnit(), slot);
            suiting.addIf(card.suits(ground), slot);
            player.cards[slot] = card;
            player.indexes[slot] = index;
        }
        player.deckTop += taken;
        count -= taken;
    }
    player.units = units;
    player.suiting = suiting;
    const SlotSet drawn = wasFree - free;
    player.hand |= drawn;
    player.repriced -= drawn;
    if (!drawn.empty())
        announce([&] { return Drew{seat, drawn.size(), player.cardsIn(drawn)}; });
}

void State::mulligan(int seat)
{
    Player& player = m_players[seat];
    const SlotSet discarded = player.hand & armySlots;
    discard(player, discarded);
    player.hand -= discarded;
    announce([&] { return Mulliganed{seat, discarded.size(), player.cardsIn(discarded)}; });
    draw(seat, discarded.size() - 1);
}

void State::show(int seat, SlotSet cards)
{
    for (const int slot : cards)
        show(seat, m_players[seat].indexes[slot]);
}

void State::show(int seat, DeckIndex index)
{
    ++m_players[seat].timesShown[index];
    if (m_rules && !m_abilities->seats[seat].glimpsedBy.empty()) [[unlikely]]
        m_abilities->seats[seat].glimpsed.remove(m_setup->players[seat].deck[index]);
}

void State::retreat(int seat)
{
    Player& player = m_players[seat];
    const SlotSet fromTable = player.table() & armySlots;
    const SlotSet fromHand = m_setup->options.keepHand ? SlotSet() : player.hand & armySlots;
    show(seat, player.faceDown & armySlots);
    discard(player, fromTable | fromHand);
    player.hand = player.all() - fromTable - fromHand;
    player.faceDown = player.active = player.inactive = player.supports = {};
    m_inBattle.remove(seat);
    announce([&] { return Retreated{seat, player.cardsIn(fromTable), fromHand.size()}; });
}

} // namespace everzone::engine
