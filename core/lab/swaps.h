#pragma once

#include "core/decks/deck.h"
#include "core/decks/deck_stats.h"
#include "core/decks/format.h"
#include "core/engine/setup.h"

namespace everzone::lab {

/// Takes `count` copies of one card out of a deck and puts as many of another in. Both are codes.
struct Swap {
    QString remove;
    QString add;
    int count = 1;

    bool operator==(const Swap&) const = default;
};

Deck afterSwap(Deck deck, const Swap& swap);

/// What the user allows advice to do.
struct SwapLimits {
    static constexpr int usualCopies = 4;
    static constexpr int anyCopies = engine::maxDeckCards; ///< As `copies`: no limit but the format's.

    QStringList locked; ///< The codes of cards that must stay.
    bool ownedOnly = false;
    int copies = 0; ///< The most copies of a card, within the format's limit; 0 for that limit, or else usualCopies.

    bool operator==(const SwapLimits&) const = default;
};

int copyLimitOf(const SwapLimits& limits, const Format& format);

/// Whether `card` is at least as good as `other` in every value and on every terrain, whatever the army. A leader
/// counts as a unit.
bool isAtLeastAsGood(const Card& card, const Card& other);

/// Keeps the cards that look best beside that army and play differently, passing over those that a kept card outdoes.
void keepMostPromising(std::vector<const Card*>& cards, std::size_t most, const std::vector<Copies>& army);

/// The swaps that keep a deck as legal as it is, within the user's limits. Units and supports replace one another;
/// a leader replaces the leader, and a location a location. It holds while the catalogue does.
class SwapOptions {
public:
    enum class Group { Army, Leader, Location };
    /// For any card but a base location.
    static Group groupOf(const Card& card);

    /// More cards than this in a group are cut down to the most promising, or a search would take minutes.
    static constexpr int mostAdditions = 80;

    SwapOptions(const Deck& deck, const Catalogue& catalogue, const Format& format, const SwapLimits& limits);

    const std::vector<const Card*>& removable(Group group) const { return m_removable[static_cast<int>(group)]; }
    const std::vector<const Card*>& addable(Group group) const { return m_addable[static_cast<int>(group)]; }
    /// How many allowed cards were left out of addable() for being too many.
    int leftOut() const { return m_leftOut; }

    /// How many copies can be swapped; 0 also if the two cards play alike.
    int mostCopies(const Card& remove, const Card& add) const;

private:
    int roomFor(const Card& card) const;

    DeckLines m_lines;
    int m_copyLimit;
    bool m_ownedOnly;
    std::array<std::vector<const Card*>, 3> m_removable;
    std::array<std::vector<const Card*>, 3> m_addable;
    int m_leftOut = 0;
};

} // namespace everzone::lab
