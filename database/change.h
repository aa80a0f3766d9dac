#pragma once

#include "core/base/edit.h"
#include "core/cards/card.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"
#include "core/events/competition.h"
#include "core/events/tournament.h"

#include <QList>
#include <QMap>

namespace everzone {

struct Setting {
    QString key;
    QString value;

    bool operator==(const Setting&) const = default;
};

/// Everything that one user action does to a library. It is stored whole or not at all, and only if each `before` is
/// still what the library holds, so that no one's work is overwritten. Its inverse is its undo.
struct Change {
    /// A card's set is created if need be. Decks and formats follow a changed code by themselves; a removed card leaves
    /// unknown lines, which heal when a card of that code comes back.
    QList<Edit<Card>> cards;
    /// Cards and formats follow a renamed set by themselves. To remove a set, the same change removes or moves its
    /// cards.
    QList<Edit<CardSet>> sets;
    /// A new deck has an id from newId(). A removed deck keeps its history and results for the undo.
    QList<Edit<Deck>> decks;
    /// Decks follow a renamed format by themselves. To remove a format, the same change takes it from its decks.
    QList<Edit<Format>> formats;
    QList<Edit<Setting>> settings;
    /// New ones have ids from newId(). To remove a tournament, the same change removes its registrations.
    QList<Edit<Tournament>> tournaments;
    QList<Edit<Registration>> registrations;
    /// The image files that the cards' `picture` keys stand for, by pictureKey().
    QMap<QString, QByteArray> pictures;
    /// Each has both a `before` and an `after`: an event that is yet to be made, or is removed, has an empty one.
    QList<Edit<events::Competition>> competitions;

    [[nodiscard]] Change inverse() const;
    bool isEmpty() const;
};

/// An id for a new row that no other program working on the library will pick. Later ids are larger.
qint64 newId();

QString pictureKey(const QByteArray& imageFile);

} // namespace everzone
