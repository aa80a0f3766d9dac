#pragma once

#include "core/decks/deck.h"
#include "core/decks/format.h"
#include "core/match/match.h"

namespace everzone {

/// Who sits in one seat.
struct Seat {
    Deck deck;                        ///< Ignored for a goldfish.
    std::optional<bots::BotKind> bot; ///< None for a person.
    std::optional<int> side;          ///< Seats with the same number are allies. None for a side of its own.

    static Seat goldfish() { return {{}, bots::BotKind::Goldfish, {}}; }
};

/// A match with no moves yet, under the format's points and options, that setupOf() accepts. Sides are renumbered from
/// 0 in the order of their first seats, and each deck is ordered by code, so the order of its lines doesn't matter.
///
/// Unfinished decks play. Unknown lines are skipped and every location is a battle. The base locations, one a terrain,
/// come from the first seat that has any; if no deck has a location of either kind, they come from the catalogue.
Result<Match> newMatch(const std::vector<Seat>& seats, const Catalogue& catalogue, const Format& format,
                       std::optional<engine::Seed> seed);

/// A fresh seed that is short enough to read out and type.
engine::Seed freshSeed();

} // namespace everzone
