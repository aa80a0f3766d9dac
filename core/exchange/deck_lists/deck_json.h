#pragma once

#include "core/base/result.h"
#include "core/exchange/deck_lists/handout.h"

#include <QJsonObject>

namespace everzone {

/// docs/formats/deck-exports.md lists the keys.
QJsonObject deckToJson(const Handout& handout);

/// Goes by `name` and `cards` alone: the other keys are worked out from those.
Result<Deck> deckFromJson(const QJsonValue& json, const Catalogue& catalogue);

} // namespace everzone
