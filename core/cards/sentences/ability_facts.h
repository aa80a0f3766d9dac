#pragma once

#include "core/base/result.h"
#include "core/cards/abilities/ability_shape.h"
#include "core/cards/grammar/facts.h"

/// Between abilities and the facts that the grammars speak of, which resources/grammar/README.md lists.
namespace everzone {

grammar::Facts factsOf(const Ability& ability);

/// The abilities that one reading of a sentence means, or why it means none. An error with no message is a reading
/// that only the grammar's looseness allowed.
Result<QList<Ability>> abilitiesMeantBy(const grammar::Facts& facts, std::optional<Kind> kind);

/// The kind that goes without saying, because no other can be there or be acted on: there "unit" adds nothing.
engine::KindWanted impliedKind(const CardChoice& choice, ChoiceUse use, bool actsOnUnits);
bool actsOnlyOnUnits(engine::Effect effect);

} // namespace everzone
