#pragma once

#include "core/base/result.h"
#include "core/lab/swaps.h"

namespace everzone::lab {

/// A whole deck as places in a CardPool, rising, with one entry a copy.
using Build = std::vector<engine::CardId>;

/// The share of the larger build that the other has too.
double likenessOf(const Build& left, const Build& right);

/// A part of a deck that is filled from cards of its own: the leader, the locations, or the units and supports.
struct PoolSection {
    struct Offer {
        engine::CardId card = 0;
        int copies = 0;
    };

    int room = 0; ///< The offers come to at least this.
    std::vector<Offer> offers;
};

/// The fixed cards, with each section filled from its offers, always make a legal deck within the user's limits.
struct RacePool {
    Race race = Race::None;
    Build fixed;                         ///< The locked cards and the base locations.
    std::array<PoolSection, 3> sections; ///< By SwapOptions::Group.

    bool admits(const Build& build) const;
};

/// What a search is asked to build from.
struct PoolWishes {
    Deck start; ///< Gives the race, if it has one, the base locations and the copies of locked cards.
    QList<Deck> opponents;
    std::optional<QStringList> codes; ///< The only cards to add. With no leader or location among them, any will do.
    Format format;
    SwapLimits limits;
};

/// The cards of one search, numbered once and compiled for the engine, so that a match with a new deck costs no more
/// than one with an old. It holds while the catalogue does.
class CardPool {
public:
    /// Refuses, with the reason, wishes that no legal deck can meet.
    static Result<CardPool> make(const PoolWishes& wishes, const Catalogue& catalogue);

    /// Never empty.
    const std::vector<RacePool>& races() const { return m_races; }
    std::size_t size() const { return m_cards.size(); }
    const Card& card(engine::CardId id) const { return m_cards[id]; }
    /// Null if no card has an ability.
    const std::shared_ptr<const engine::Rulebook>& rulebook() const { return m_rulebook; }
    /// The cards that some race is offered, rising.
    std::vector<engine::CardId> offered() const;
    int leftOut() const { return m_leftOut; }

    /// For the starting deck, an opponent or a deck from linesOf(). Unknown lines are passed over.
    Build buildOf(const Deck& deck) const;
    DeckLines linesOf(const Build& build) const;

private:
    std::optional<engine::CardId> idOf(const QString& code) const;

    std::vector<Card> m_cards; ///< By code, as newMatch() orders a deck.
    std::vector<RacePool> m_races;
    std::shared_ptr<const engine::Rulebook> m_rulebook;
    int m_leftOut = 0;
};

} // namespace everzone::lab
