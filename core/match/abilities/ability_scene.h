#pragma once

#include "core/match/scene.h"

/// The parts of a Scene that tell what abilities have done. `events` are those up to the moment on show.
namespace everzone {

/// The engine's lines of the seat's army, with the names of their cards.
std::vector<ArmyTerm> armyTermsOf(const Match& match, const engine::State& state, std::span<const engine::Event> events,
                                  int seat);

/// A sentence for each thing besides its army's values that abilities do to the seat now.
QStringList effectsOn(const Match& match, const engine::State& state, int seat);

/// Adds the abilities that have fired since armies were last chosen, from `firstEvent` on, and marks their cards.
void addFirings(Scene& scene, const Match& match, std::span<const engine::Event> events, size_t firstEvent);

/// The scene's face-up card that is that copy; null if there is none.
SceneCard* faceUpCard(Scene& scene, engine::Copy copy);

} // namespace everzone
