#include "core/engine/player.h"

namespace everzone::engine {
namespace {

/// Null for the piles and the deck.
SlotSet Holding::*slotsOf(Zone zone)
{
    constexpr std::array<SlotSet Holding::*, zoneCount> members{
        &Holding::active, &Holding::inactive, &Holding::supports, nullptr, &Holding::hand, &Holding::faceDown};
    return members[static_cast<std::size_t>(zone)];
}

} // namespace

Place Player::placeOf(DeckIndex index) const
{
    for (const int slot : all()) {
        if (indexes[slot] != index)
            continue;
        for (const Zone zone : {Zone::Active, Zone::Inactive, Zone::Supports, Zone::FaceDown, Zone::Hand}) {
            if ((this->*slotsOf(zone)).has(slot))
                return {zone, slot};
        }
    }
    return {fallen.has(index) ? Zone::Fallen : retreat.has(index) ? Zone::Retreat : Zone::Deck};
}

int Player::sizeOf(Zone zone) const
{
    switch (zone) {
    case Zone::Hand:
        return (hand & armySlots).size();
    case Zone::Deck:
        return deckEnd - deckTop;
    case Zone::Retreat:
        return retreat.size();
    case Zone::Fallen:
        return fallen.size();
    default:
        return (this->*slotsOf(zone)).size();
    }
}

void Player::move(Card card, DeckIndex index, Place from, Zone to, TerrainBits ground)
{
    if (from.hasSlot()) {
        (this->*slotsOf(from.zone)).remove(from.slot);
    } else if (from.zone == Zone::Deck) {
        DeckIndex* const top = order.data() + deckTop++;
        DeckIndex* const taken = std::find(top, order.data() + deckEnd, index);
        std::copy_backward(top, taken, taken + 1);
    } else {
        (from.zone == Zone::Fallen ? fallen : retreat).remove(index);
    }

    if (!slotsOf(to))
        return (to == Zone::Fallen ? fallen : retreat).add(index);
    int slot = from.slot;
    if (!from.hasSlot()) {
        slot = card.role == Role::Leader ? leaderSlot : (armySlots - all()).first();
        put(slot, card, index, ground);
    }
    (this->*slotsOf(to)).add(slot);
}

} // namespace everzone::engine
