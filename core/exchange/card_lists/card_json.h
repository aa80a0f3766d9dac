#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"

#include <QJsonObject>
#include <QList>

namespace everzone {

QJsonObject cardToJson(const Card& card);
/// For a file that is passed on, whose reader has no business with the writer's collection: no private field.
QJsonObject sharedCardToJson(const Card& card);
/// The same for a match file, which also leaves out what only a collector needs.
QJsonObject playedCardToJson(const Card& card);

/// A whole card, with its code. An error has the key at fault as its place.
Result<Card> cardFromJson(const QJsonValue& value);

/// An object's values as the cells of a card list: {"name": {"it": "Fante"}} gives ("name_it", "Fante"), and
/// {"extra": {"Prezzo": "2"}} gives ("extra:Prezzo", "2").
QList<std::pair<QString, QString>> cellsOfJson(const QJsonObject& object);

} // namespace everzone
