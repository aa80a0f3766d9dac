#pragma once

#include "core/cards/card_traits.h"
#include "core/engine/ability_terms.h"

#include <QList>
#include <QString>

#include <optional>

namespace everzone {

/// The cards that an ability counts, watches or acts on. All that is given must fit.
struct CardChoice {
    engine::Who who = engine::Who::Own;
    /// Keeps its default where the ability takes no zones.
    engine::ZoneBits zones = engine::bitOf(engine::Zone::Active);
    engine::Which which = engine::Which::Any;
    engine::KindWanted kind = engine::KindWanted::Any;
    Race race = Race::None; ///< None for any.
    QString type;           ///< Empty for any.
    std::optional<Terrain> terrain;
    std::array<std::optional<engine::Span>, engine::statCount> stats; ///< By engine::Stat.

    bool operator==(const CardChoice&) const = default;
};

struct Condition {
    enum class About : quint8 { Terrain, Turn, Points, Cards };

    About about = About::Terrain;
    Terrains terrains; ///< For Terrain.
    engine::Span span; ///< For the others.
    CardChoice cards;  ///< For Cards.

    bool operator==(const Condition&) const = default;
};

/// What a player gives up for an ability: command points, or else so many of their own cards.
struct Payment {
    int points = 0;
    CardChoice cards;
    engine::Zone to = engine::Zone::Retreat;
    int count = 1;

    bool operator==(const Payment&) const = default;
};

/// One thing that a card does; docs/abilities.md has the rules. A member that the trigger or the effect doesn't take
/// keeps its default, so that abilities that mean the same compare equal.
struct Ability {
    engine::When when = engine::When::Always;
    CardChoice of; ///< The cards that OtherEnters and OtherFalls watch.
    QList<Condition> conditions;
    bool may = false; ///< Always true with a payment.
    std::optional<Payment> pay;

    engine::Effect effect = engine::Effect::Modify;
    engine::Who who = engine::Who::Own;
    int amount = 0;
    int attack = 0;
    int defence = 0;
    int range = 0;
    std::optional<CardChoice> per;
    engine::Until until = engine::Until::Battle; ///< Turn only for a Modify that Enters, OtherEnters or EachTurn fires.
    engine::Bans bans;

    CardChoice cards;
    engine::Zone to = engine::Zone::Fallen;
    int count = 1; ///< Or engine::allCards.
    engine::Pick pick = engine::Pick::Choice;
    engine::Stat pickBy = engine::Stat::Resources;
    int top = 0; ///< Above 0, a Move from the deck looks at only so many cards.

    bool operator==(const Ability&) const = default;
};

} // namespace everzone
