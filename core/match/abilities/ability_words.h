#pragma once

#include "core/match/match.h"

namespace everzone {

const Ability& abilityOf(const Match& match, const engine::Source& source);
/// The name of its card, and its sentence.
QString citationOf(const Match& match, const engine::Source& source);

/// "from the hand" and "to the hand".
QString fromPhrase(engine::Zone zone);
QString toPhrase(engine::Zone zone);
/// "+2 attack, −1 range": those that are not 0.
QString changesText(engine::Values values);
QString signedText(int number);

/// Names the cards that forbid the seat those moves; empty if none does.
QString banText(const Match& match, const engine::State& state, int seat, engine::Bans which);

/// For the refusals that only abilities and moves by hand can meet, of a seat that is to move.
std::optional<Error> explainAbilityRefusal(const Match& match, const engine::State& state, const engine::Move& move,
                                           engine::Refusal refusal);

} // namespace everzone
