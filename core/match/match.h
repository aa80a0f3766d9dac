#pragma once

#include "core/base/result.h"
#include "core/bots/bot.h"
#include "core/decks/engine_cards.h"
#include "core/decks/rule_options.h"
#include "core/engine/state.h"

#include <memory>
#include <optional>
#include <vector>

namespace everzone {

struct MatchPlayer {
    int side = 0;
    std::vector<int> deck;            ///< Places in Match::cards, one a copy, the leader too.
    QString name;                     ///< Usually the deck's. May be empty.
    std::optional<bots::BotKind> bot; ///< None for a person, or where a file doesn't say.

    bool operator==(const MatchPlayer&) const = default;
};

/// Everything that a match file holds. The `id` of an engine card or location is its place in `cards`.
struct Match {
    std::vector<Card> cards;
    std::vector<int> battles; ///< Places in `cards`.
    std::vector<MatchPlayer> players;
    std::optional<engine::Seed> seed; ///< None to shuffle nothing.
    int commandPoints = 20;
    engine::Options options;
    std::vector<engine::Move> moves;

    bool operator==(const Match&) const = default;
};

/// The engine's set-up. Refuses what the engine cannot play, such as two leaders, one side or an oversize deck.
Result<engine::Setup> setupOf(const Match& match);

/// A state that keeps its set-up alive, so that it can be copied and kept freely.
struct Position {
    std::shared_ptr<const engine::Setup> setup;
    engine::State state;
};

/// The position after the first `moveCount` moves, or after all. An illegal move's error has "move N" as its place.
Result<Position> replay(const Match& match, engine::Listener* listener = nullptr,
                        std::optional<int> moveCount = std::nullopt);

/// The cards in the decks and battles whose text is not played in full. They point into `match`.
std::vector<const Card*> cardsWithIgnoredText(const Match& match);

} // namespace everzone
