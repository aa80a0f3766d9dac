#pragma once

#include <cstdint>

/// The words of the ability language, which docs/abilities.md defines. Cards and the engine share them.
namespace everzone::engine {

inline constexpr int maxAbilities = 8; ///< On one card.

enum class When : std::uint8_t {
    Always,
    BattleStart,
    Enters,
    EachTurn,
    Hits,
    Withstands,
    Falls,
    OtherEnters,
    OtherFalls,
};

enum class Effect : std::uint8_t {
    Modify,
    Shield,
    Resources,
    Cost,
    AnyTerrain,
    Points,
    Draw,
    Move,
    Protect,
    Endure,
    Forbid,
    Silence,
    Look,
};

enum class Who : std::uint8_t { Own, Enemy };
enum class Which : std::uint8_t { Any, Self, Other };
/// Unit takes in the leader.
enum class KindWanted : std::uint8_t { Any, Unit, Leader, Support };
enum class Until : std::uint8_t { Turn, Battle };
enum class Pick : std::uint8_t { Choice, Highest, Lowest };
/// One of a card's printed numbers.
enum class Stat : std::uint8_t { Resources, Attack, Defence, Range };
inline constexpr int statCount = 4;

/// The open zones come first.
enum class Zone : std::uint8_t { Active, Inactive, Supports, Fallen, Hand, FaceDown, Deck, Retreat };
inline constexpr int zoneCount = 8;

using ZoneBits = std::uint8_t;
constexpr ZoneBits bitOf(Zone zone)
{
    return static_cast<ZoneBits>(1U << static_cast<unsigned>(zone));
}
inline constexpr ZoneBits openZones = bitOf(Zone::Hand) - 1;
constexpr bool isOpen(Zone zone)
{
    return (bitOf(zone) & openZones) != 0;
}

/// What a `forbid` takes away.
struct Bans {
    bool surrender = false;
    bool supports = false;

    bool operator==(const Bans&) const = default;
};

/// Both ends included.
struct Span {
    int least = 0;
    int most = 0;

    constexpr bool has(int number) const { return number >= least && number <= most; }
    bool operator==(const Span&) const = default;
};

/// As a `move`'s count.
inline constexpr int allCards = 0;

} // namespace everzone::engine
