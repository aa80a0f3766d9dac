#pragma once

#include "database/change.h"

#include <functional>

/// How a library remembers the lab's opponents.
namespace everzone::settings {

/// Where they come from: 0 for the usual decks, -1 for the user's own choice, or the id of an event.
inline const QString opponentSource = QStringLiteral("lab/against");
/// These two hold weights.
inline const QString ownOpponents = QStringLiteral("lab/opponents");
inline const QString metagame = QStringLiteral("lab/metagame");

/// By the id of a deck: how often it is met, from 0 to highestWeight.
using Weights = QMap<qint64, int>;
inline constexpr int highestWeight = 100;

/// From "12,15*3,": an id alone has the weight 1.
Weights weightsFrom(const QString& text);
QString weightsText(const Weights& weights);

struct DeckShare {
    Deck deck;
    double share = 0;
};

/// Adds the decks of a metagame to a library's `decks`, but for those that it has, and makes them the usual opponents,
/// weighted by share. `setting` reads the library's settings.
Change metagameChange(const QList<DeckShare>& shares, const Format& format, QList<Deck> decks,
                      const Catalogue& catalogue, const std::function<QString(const QString&)>& setting);

} // namespace everzone::settings
