#pragma once

#include "core/exchange/packs/pack.h"

namespace everzone {

/// What pack.json holds.
QJsonObject packToJson(const Pack& pack);

/// A pack of a later format is refused, and private values are passed over. Errors have the key as their place.
Result<Pack> packFromJson(const QJsonValue& json);

} // namespace everzone
