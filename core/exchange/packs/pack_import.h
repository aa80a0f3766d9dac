#pragma once

#include "core/exchange/card_lists/sheet_layout.h"
#include "core/exchange/packs/pack_ledger.h"

namespace everzone {

/// The library that a pack is opened into.
struct PackTarget {
    Catalogue catalogue;
    QList<Deck> decks;
    QList<Format> formats;
    QString ledger; ///< The setting PackLedger::settingKey.
    QString layouts;
};

/// How one card of a pack stands with the library.
struct PackCard {
    /// In the order in which they need the user's attention.
    enum class Standing {
        Conflict, ///< Its code is that of a plainly different card.
        Edited,   ///< It would overwrite what the user changed since a pack gave them the card.
        Own,      ///< It would overwrite values of a card that came from no pack.
        Changed,
        New,
        Same,
    };

    Standing standing = Standing::New;
    const Card* given = nullptr;  ///< In the pack.
    const Card* stored = nullptr; ///< In the library; null for a new one.
    Card replacement;             ///< What takes the stored one's place, with its code and private values.
    ConflictChoice choice = ConflictChoice::Replace; ///< KeepBoth is for conflicts only.
};

/// What opening a pack does, given the user's choices.
struct PackEdits {
    QList<Edit<Card>> cards;
    QList<Edit<Format>> formats;
    QList<Deck> newDecks; ///< With free names, and no ids yet.
    QString ledger;
    QString layouts;
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int skipped = 0;
};

struct TouchedDeck {
    QString name;
    bool wasLegal = false;
    bool isLegal = false;
};

/// A pack set against a library, card by card. Edited cards are skipped and all others taken, until chosen otherwise.
/// The pack must outlive it.
class PackImport {
public:
    PackImport(const Pack& pack, PackTarget target);

    const PackTarget& target() const { return m_target; }
    /// Ordered by standing, and then as in the pack.
    const QList<PackCard>& cards() const { return m_cards; }
    int countOf(PackCard::Standing standing) const;
    /// The version of this pack that was opened last, or null.
    QVersionNumber knownVersion() const { return m_ledger.versionOf(m_pack.name); }
    bool isOlderThanKnown() const { return m_pack.version.normalized() < knownVersion().normalized(); }

    void choose(qsizetype index, ConflictChoice choice) { m_cards[index].choice = choice; }
    void chooseForAll(PackCard::Standing standing, ConflictChoice choice);
    /// Chooses so that no card of the user's own is overwritten.
    void keepWhatIsTheUsers();
    void takeDecksAndFormats(bool takes) { m_takesDecks = takes; }

    PackEdits edits() const;
    /// The same without the ledger, which is the slow part.
    PackEdits preview() const { return editsNotedIn(nullptr); }
    /// The user's decks that hold a card that the edits change or bring, or whose format they change.
    QList<TouchedDeck> decksTouchedBy(const PackEdits& edits) const;

private:
    PackEdits editsNotedIn(PackLedger* ledger) const;
    PackCard::Standing standingOf(const PackCard& card) const;
    /// `codes` gives the library's code for a folded one of the pack; an empty one if the card stays out.
    void addDecksAndFormats(PackEdits& edits, const QHash<QString, QString>& codes) const;

    const Pack& m_pack;
    PackTarget m_target;
    PackLedger m_ledger;
    QList<PackCard> m_cards;
    bool m_takesDecks = true;
};

} // namespace everzone
