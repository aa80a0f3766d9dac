#pragma once

#include "app/gui/decks/parts/open_deck.h"
#include "core/decks/deck_sections.h"

#include <QAbstractListModel>

namespace everzone {

/// One thing on show in a view of the deck.
struct DeckRow {
    enum class Type { Heading, Line, Slot };

    Type type = Type::Line;
    /// A heading has only a name and a count. An empty slot has no card, and its name says what belongs there.
    DeckEntry entry;
    DeckPart part = DeckPart::Main;
    bool isAtFault = false;
    Kind slotKind = Kind::Leader;
    Terrains slotTerrain;

    bool holdsCopies() const { return type == Type::Line || entry.card; }
};

/// The leader, the three locations and the three base locations.
QList<DeckRow> slotRows(const OpenDeck& deck);

/// All else under headings, then the maybe list.
QList<DeckRow> listRows(const OpenDeck& deck, Grouping grouping);

class DeckRowModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// It keeps the catalogue, which the rows' cards belong to.
    void setRows(QList<DeckRow> rows, const Catalogue& catalogue);
    const QList<DeckRow>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QList<DeckRow> m_rows;
    Catalogue m_catalogue;
};

} // namespace everzone
