#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"
#include "core/engine/abilities/rulebook.h"

#include <QHash>

#include <span>

namespace everzone {

/// Puts abilities and types into the engine's terms. It numbers the types as it meets them.
class AbilityCompiler {
public:
    std::vector<engine::Ability> abilitiesOf(const Card& card);
    /// The race, and those types that have a number by now; no abilities.
    engine::Traits traitsOf(const Card& card) const;
    /// With its abilities, and a number for each of its types.
    engine::Traits withAllTypes(const Card& card);

    /// Past engine::maxTypes, types share a number.
    qsizetype typeCount() const { return m_types.size(); }

private:
    engine::Ability compile(const Ability& ability);
    engine::Choice compile(const CardChoice& choice);
    void add(const Condition& condition, engine::Ability& ability);
    int numberOf(const QString& type);

    QHash<QString, int> m_types; ///< By folded name.
};

/// The cards' abilities as the engine plays them, with each card's place as its id. Null if none has any.
Result<std::shared_ptr<const engine::Rulebook>> rulebookOf(std::span<const Card> cards);

} // namespace everzone
