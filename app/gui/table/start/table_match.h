#pragma once

#include "core/match/new_match.h"
#include "database/match_store.h"

namespace everzone {

/// A new match for the table, with id 0. Seats that would share a name are told apart, and its result will count for
/// the decks that people play.
Result<StoredMatch> newTableMatch(const std::vector<Seat>& seats, const Catalogue& catalogue, const Format& format,
                                  engine::Seed seed);

} // namespace everzone
