#pragma once

#include "core/decks/deck_edits.h"
#include "core/decks/fixes.h"
#include "core/decks/name_finder.h"

#include <QObject>

namespace everzone {

class Workspace;

/// The two lists of a deck.
enum class DeckPart { Main, Maybe };

/// The deck on the workbench: the one owner of its edits, each of which is a named undo step.
/// With no deck open, or once it is deleted, deck() is an empty deck with id 0.
class OpenDeck : public QObject {
    Q_OBJECT

public:
    OpenDeck(Workspace& workspace, QObject* parent);

    /// Also reads the open deck anew.
    void open(qint64 id);

    Workspace& workspace() const { return m_workspace; }
    const Deck& deck() const { return m_deck; }
    /// The snapshot that the cards on show belong to.
    const Catalogue& catalogue() const { return m_catalogue; }
    const Format& format() const { return m_format; }
    Race race() const { return m_race; }
    const Legality& legality() const { return m_legality; }
    const NameFinder& finder();
    std::vector<const Card*> defaultBases() const;

    /// Whether the card is of the deck's race or of none, and allowed in its format.
    bool suits(const Card& card) const;

    /// Adds that many copies of each card, or takes them away if negative.
    void add(const std::vector<const Card*>& cards, int copies = 1, DeckPart part = DeckPart::Main);
    /// Adds to or takes from each of the lines.
    void change(const DeckLines& lines, int copies, DeckPart part);
    void remove(const DeckLines& lines, DeckPart part);
    void move(const DeckLines& lines, DeckPart from);
    void replace(const DeckLine& line, const Card& card);
    void apply(const Fix& fix);
    void complete(bool ownedOnly);
    bool save(const QString& text, const Deck& deck, const QString& mergeKey = {});

signals:
    /// The deck, its format or the catalogue changed, or another deck was opened.
    void changed();
    /// Follows changed() when that card was just added.
    void cardAdded(const QString& code, everzone::DeckPart part);

private:
    bool saveCopies(const Deck& deck, const DeckLines& lines, int copies);
    QString namesOf(const DeckLines& lines) const;

    Workspace& m_workspace;
    Deck m_deck;
    Catalogue m_catalogue;
    Format m_format;
    Legality m_legality;
    Race m_race = Race::None;
    std::optional<NameFinder> m_finder;
};

} // namespace everzone
