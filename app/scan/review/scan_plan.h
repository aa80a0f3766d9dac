#pragma once

#include "app/scan/review/session.h"
#include "core/cards/card_codes.h"

namespace everzone::scan {

/// What a session's confirmed cards do to the catalogue.
class ScanPlan {
public:
    struct Step {
        std::optional<Card> before; ///< None for a new card.
        Card after;
        int pictureFrom = -1; ///< The session's card whose picture it gets, if any.
    };

    /// `leftOut` is a card of the session that doesn't count, so that it can be judged against the others.
    ScanPlan(const Session& session, Catalogue catalogue, int leftOut = -1);

    const QList<Step>& steps() const { return m_steps; }
    /// Confirmed cards that can't go in after all, because the library or another card has changed since.
    const QList<int>& refused() const { return m_refused; }
    int newCards() const;
    int furtherCopies() const { return m_furtherCopies; }

    /// The card of which this is another copy, with the copies counted so far; null if it is a new one. The name must
    /// be the same, and the code too if both have a printed one.
    const Card* knownAs(const CardEntry& entry) const;
    /// A card of this name under another code: a second printing, or a code misread.
    const Card* namesakeOf(const CardEntry& entry) const;
    QList<FieldFault> faultsOf(const CardEntry& entry) const;

private:
    std::vector<const Card*> namesakes(const CardEntry& entry) const;
    const Card* withCode(const QString& code) const;
    void addCopy(const Card& known, int card, Copies copies);

    Catalogue m_catalogue;
    QList<Step> m_steps;
    QMultiHash<QString, qsizetype> m_newByName; ///< Steps, by folded name.
    QList<int> m_refused;
    int m_furtherCopies = 0;
};

} // namespace everzone::scan
