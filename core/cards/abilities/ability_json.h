#pragma once

#include "core/base/result.h"
#include "core/cards/ability.h"

#include <QJsonArray>
#include <QJsonObject>

namespace everzone {

/// Defaults are left out, but for a move's `count`.
QJsonObject abilityToJson(const Ability& ability);
QJsonArray abilitiesToJson(const QList<Ability>& abilities);

/// From an array; null or nothing is no abilities. Every rule is checked, and those of the card's kind if it is given.
/// An error's place is the ability's number and the key.
Result<QList<Ability>> abilitiesFromJson(const QJsonValue& value, std::optional<Kind> kind = {});

} // namespace everzone
