#pragma once

#include "core/bots/standard_bot.h"
#include "core/engine/view.h"

#include <array>
#include <optional>
#include <string_view>

namespace everzone::bots {

/// A goldfish keeps, does nothing and never surrenders; give it an empty deck.
enum class BotKind : std::uint8_t { Goldfish, Random, Standard, Strong };

/// The kinds that can play a deck.
inline constexpr std::array playingKinds{BotKind::Random, BotKind::Standard, BotKind::Strong};

/// "goldfish", "random", "standard" or "strong".
std::string_view idOf(BotKind kind);
std::optional<BotKind> botKindFromId(std::string_view id);

/// Plays one seat of one match from its view alone. It is a small value that costs nothing to make, and remembers
/// nothing that the view doesn't hold: a new bot can take over a match at any point, or give a hint.
class Bot {
public:
    /// How much harder than in a simulation the strong bot may think when a person is watching: up to 0.1 s a move.
    static constexpr int tableEffort = 8;

    Bot();
    /// The generator is the bot's own, apart from the shuffles and from other seats' bots with the same seed.
    Bot(BotKind kind, engine::Seed seed, int seat, double effort = 1);

    /// A legal move. The view's seat must be the one to move.
    engine::Move choose(const engine::View& view);

private:
    BotKind m_kind = BotKind::Goldfish;
    double m_effort = 1;
    engine::Random m_random;
    std::optional<StandardBot> m_standard;
};

} // namespace everzone::bots
