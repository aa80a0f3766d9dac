#pragma once

#include "core/base/edit.h"
#include "core/cards/card.h"

#include <QList>

#include <memory>
#include <vector>

namespace everzone {

/// An immutable snapshot of all cards and sets. Copies are cheap and can be read from any thread; a card's address
/// holds as long as some snapshot with that card lives.
class Catalogue {
public:
    Catalogue();
    explicit Catalogue(std::vector<Card> cards, QList<CardSet> sets = {});

    /// Ordered by code.
    const std::vector<const Card*>& cards() const;
    int size() const { return static_cast<int>(cards().size()); }

    /// By code, in any letter case; null if there is none.
    const Card* find(QStringView code) const;

    /// As find(), or else the card that had this code before it was changed.
    const Card* findByAnyCode(QStringView code) const;
    Catalogue withFormerCodes(const QList<std::pair<QString, QString>>& formerAndPresent) const;

    /// The cards that bear this name in either language, compared as fold() does.
    std::vector<const Card*> named(QStringView name) const;

    /// Ordered by name; includes every set that a card names.
    const QList<CardSet>& sets() const;
    bool isHidden(const Card& card) const;

    /// The names of the user's own fields that some card has, in natural order.
    const QStringList& ownFieldNames() const;

    /// A new snapshot that shares every card that the edits leave alone.
    Catalogue edited(const QList<Edit<Card>>& edits, QList<CardSet> sets) const;

    /// Whether both are copies of one snapshot.
    bool isSameSnapshot(const Catalogue& other) const { return m_snapshot == other.m_snapshot; }

private:
    struct Snapshot;
    explicit Catalogue(std::shared_ptr<const Snapshot> snapshot);

    std::shared_ptr<const Snapshot> m_snapshot;
};

/// The order of the catalogue; 0 means the same card, whatever the letter case and the encoding of accents.
int compareCodes(QStringView left, QStringView right);

} // namespace everzone
