#pragma once

#include "core/engine/ability_terms.h"
#include "core/engine/setup.h"

#include <array>
#include <bitset>
#include <limits>
#include <optional>

namespace everzone::engine {

/// How many different types the abilities of one match can ask for.
inline constexpr int maxTypes = 256;
inline constexpr TerrainBits anyTerrain = 7;
inline constexpr Span anyNumber{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

/// A choice of cards.
struct Choice {
    static constexpr int anyType = -1;

    Who who = Who::Own;
    ZoneBits zones = bitOf(Zone::Active);
    Which which = Which::Any;
    KindWanted kind = KindWanted::Any;
    TerrainBits terrain = anyTerrain;
    std::uint8_t race = 0; ///< As in Traits; 0 for any.
    int type = anyType;    ///< A place in Traits::types.
    std::optional<std::array<Span, statCount>> stats;

    /// Whether it asks anything of a card but where it lies and whose it is.
    bool isNarrow() const
    {
        return kind != KindWanted::Any || terrain != anyTerrain || race != 0 || type != anyType || stats.has_value();
    }
};

struct CountedCondition {
    Choice cards;
    Span count;
};

/// What a `move`, or a payment in cards, does with the cards that fit.
struct Transfer {
    Choice cards;
    Zone to = Zone::Fallen;
    int count = 1;
    Pick pick = Pick::Choice;
    Stat pickBy = Stat::Resources;
    int top = 0;
};

/// An ability as the engine plays it; docs/abilities.md has the rules.
struct Ability {
    When when = When::Always;
    Effect effect = Effect::Modify;
    Who who = Who::Own;
    Until until = Until::Battle;
    Bans bans;
    bool may = false;

    /// The conditions, with those of one kind joined.
    TerrainBits terrains = anyTerrain;
    Span turn = anyNumber;
    Span points = anyNumber;
    std::vector<CountedCondition> counted;

    int amount = 0;
    Values values;
    std::optional<Choice> per;
    Choice of;
    /// Its `cards` also serves the other effects that have one.
    Transfer transfer;
    int pointsToPay = 0;
    std::optional<Transfer> cardsToPay;

    const Choice& cards() const { return transfer.cards; }
    /// A `cost` or `any-terrain` for the card itself, which holds wherever that is.
    bool goesWithItsCard() const
    {
        return (effect == Effect::Cost || effect == Effect::AnyTerrain) && cards().which == Which::Self;
    }
};

/// A bit for each trigger that fires and each effect that stands, so that most cards are passed over with one test.
using Signs = std::uint32_t;
constexpr Signs signOf(When when)
{
    return Signs{1} << static_cast<unsigned>(when);
}
constexpr Signs signOf(Effect standing)
{
    constexpr unsigned firstEffect = 16;
    return Signs{1} << (firstEffect + static_cast<unsigned>(standing));
}
inline Signs signOf(const Ability& ability)
{
    return ability.when == When::Always ? signOf(ability.effect) : signOf(ability.when);
}

/// What abilities need to know of a card or a location, besides its numbers.
struct Traits {
    Signs signs = 0; ///< The Rulebook fills it in.
    std::uint8_t race = 0;
    std::vector<Ability> abilities;
    std::bitset<maxTypes> types;
};

inline int valueOf(const Card& card, Stat stat)
{
    return std::array{card.resources, card.attack, card.defence, card.range}[static_cast<std::size_t>(stat)];
}

/// Whether the card is of the sort that the choice asks for, wherever it lies and whoever's it is.
inline bool fits(const Choice& choice, const Card& card, const Traits& traits, bool isSelf)
{
    if ((choice.which != Which::Any && isSelf != (choice.which == Which::Self)) ||
        (choice.terrain != anyTerrain && !card.suits(choice.terrain)))
        return false;
    if (choice.kind != KindWanted::Any &&
        (choice.kind == KindWanted::Leader ? card.role != Role::Leader
                                           : card.isUnit() != (choice.kind == KindWanted::Unit)))
        return false;
    if ((choice.type != Choice::anyType && !traits.types[choice.type]) ||
        (choice.race != 0 && traits.race != choice.race))
        return false;
    for (int stat = 0; choice.stats && stat < statCount; ++stat) {
        if (!(*choice.stats)[stat].has(valueOf(card, static_cast<Stat>(stat))))
            return false;
    }
    return true;
}

/// The traits of a match's cards and locations, by id.
class Rulebook {
public:
    /// With no abilities in it.
    static const Rulebook blank;

    Rulebook() = default;
    explicit Rulebook(std::vector<Traits> traits) : m_traits(std::move(traits)), m_count(m_traits.size())
    {
        for (Traits& card : m_traits) {
            for (const Ability& ability : card.abilities)
                card.signs |= signOf(ability);
            m_signs |= card.signs;
        }
    }

    /// An id that the book doesn't have is a card with no traits.
    const Traits& of(CardId id) const { return id < m_count ? m_traits[id] : m_none; }
    /// Whether any card has one of these. It only saves work: no player may be told.
    bool mentions(Signs signs) const { return (m_signs & signs) != 0; }

    bool fits(const Choice& choice, const Card& card, bool isSelf) const
    {
        return engine::fits(choice, card, of(card.id), isSelf);
    }

private:
    std::vector<Traits> m_traits;
    std::size_t m_count = 0;
    Traits m_none;
    Signs m_signs = 0;
};

inline const Rulebook Rulebook::blank;

} // namespace everzone::engine
