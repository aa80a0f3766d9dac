#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace everzone::engine {

inline constexpr int minSeats = 2;
inline constexpr int maxSeats = 6;
inline constexpr int maxDeckCards = 256; ///< Units, supports and the leader.
inline constexpr int maxBattles = 128;
inline constexpr int maxResources = 99;
inline constexpr int maxPoints = 99;
inline constexpr int handSize = 10; ///< Besides the leader.

/// Land is 1, sea 2 and space 4.
using TerrainBits = std::uint8_t;

/// Tells the engine's caller which card this is, and finds its abilities in the Rulebook.
using CardId = std::uint16_t;

struct Options {
    bool rangeHighest = false;
    bool keepHand = false;

    bool operator==(const Options&) const = default;
};

/// Attack, defence and range: an army's, or what supports add to them.
struct Values {
    int attack = 0;
    int defence = 0;
    int range = 0;

    Values operator+(Values other) const
    {
        return {attack + other.attack, defence + other.defence, range + other.range};
    }
    Values operator*(int times) const { return {attack * times, defence * times, range * times}; }
    bool operator==(const Values&) const = default;
};

enum class Role : std::uint8_t { Unit, Leader, ArmySupport, EachSupport, EnemySupport };

/// What the rules need to know of a unit or a support.
struct alignas(std::uint64_t) Card {
    CardId id = 0;
    Role role = Role::Unit;
    TerrainBits terrain = 0;
    std::int8_t resources = 0;
    std::int8_t attack = 0;
    std::int8_t defence = 0;
    std::int8_t range = 0;

    bool isUnit() const { return role <= Role::Leader; }
    bool suits(TerrainBits ground) const { return (terrain & ground) != 0; }

    /// What this support adds to its own army of so many units.
    Values effectOnOwnArmy(int units, Options options) const
    {
        const int times = role == Role::EachSupport ? units : role == Role::ArmySupport;
        return {attack * times, defence * times, range * (options.rangeHighest && times > 1 ? 1 : times)};
    }
    /// What this support adds to the armies of other sides.
    Values effectOnEnemies() const { return role == Role::EnemySupport ? Values{attack, defence, range} : Values{}; }

    bool operator==(const Card& other) const
    {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
    }
};

struct Location {
    CardId id = 0;
    TerrainBits terrain = 0;
    int resources = 0;
    int turns = 1;

    bool operator==(const Location&) const = default;
};

/// A goldfish is a player with an empty deck.
struct PlayerSetup {
    int side = 0;
    std::vector<Card> deck; ///< One entry a copy, with at most one leader.
};

class Rulebook;

/// What stays fixed through a match, and can be shared by any number of matches and threads. It must keep within the
/// limits above, with at least one battle and two sides, numbered from 0 with no gaps; setupOf() sees to that.
///
/// A seed shuffles places, not cards, and each deck apart from the others. So two set-ups that differ in one entry of
/// one deck deal the same hands but for that card, which makes comparing them on common seeds sharp.
struct Setup {
    std::vector<PlayerSetup> players;
    std::vector<Location> battles;
    int commandPoints = 20;
    Options options;
    std::shared_ptr<const Rulebook> rulebook; ///< Null where no card has an ability.
    /// A side that has maxPoints whatever is done to it, so that a simulation sees every battle; -1 for none. Events
    /// still tell what it would have lost.
    int endlessSide = -1;
};

} // namespace everzone::engine
