#pragma once

#include "core/decks/deck.h"

#include <optional>

namespace everzone {

/// A line with its card looked up. It holds while the catalogue does.
struct DeckEntry {
    DeckLine line;
    const Card* card = nullptr; ///< Null for an unknown line.
    QString name;               ///< In the current language.
};

struct DeckSection {
    QString title;            ///< In the current language, without the count.
    std::optional<Kind> kind; ///< Empty for unknown lines, and for sections by anything but the kind.
    int count = 0;            ///< The copies in it.
    QList<DeckEntry> entries; ///< By resources, then by name; locations by terrain first.
};

enum class Grouping { Kind, Resources, Terrain, Types, Rarity, Artist };

/// The lines under headings, with no empty section. By kind the order is leader, units, supports, locations, base
/// locations; the other groupings regroup only units and supports. Unknown lines come last.
QList<DeckSection> deckSections(const DeckLines& lines, const Catalogue& catalogue, Grouping grouping = Grouping::Kind);

} // namespace everzone
