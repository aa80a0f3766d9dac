#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

#include <QHash>

namespace everzone {

/// Gathers a deck from a file whose entries come already taken apart, and keeps it within the limits.
class GatheredDeck {
public:
    explicit GatheredDeck(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    /// The code decides; with none, a name that fits exactly one card. Anything else stays as an unknown line.
    Status add(const QString& code, const QString& name, const QString& count);

    Deck deck(const QString& name) const;

private:
    const Catalogue& m_catalogue;
    DeckLines m_lines;
    QHash<QString, qsizetype> m_places;
};

} // namespace everzone
