#include "core/decks/engine_cards.h"

namespace everzone {
namespace {

engine::Role roleOf(const Card& card)
{
    if (card.isUnit())
        return card.kind == Kind::Leader ? engine::Role::Leader : engine::Role::Unit;
    if (card.applies == Applies::Army)
        return engine::Role::ArmySupport;
    return card.applies == Applies::Each ? engine::Role::EachSupport : engine::Role::EnemySupport;
}

} // namespace

engine::Card engineCard(const Card& card, int id)
{
    return {static_cast<engine::CardId>(id),
            roleOf(card),
            static_cast<engine::TerrainBits>(card.terrain.toInt()),
            static_cast<std::int8_t>(card.resources),
            static_cast<std::int8_t>(card.attack),
            static_cast<std::int8_t>(card.defence),
            static_cast<std::int8_t>(card.range)};
}

engine::Location engineLocation(const Card& card, int id)
{
    return {static_cast<engine::CardId>(id), static_cast<engine::TerrainBits>(card.terrain.toInt()), card.resources,
            card.turns};
}

} // namespace everzone
