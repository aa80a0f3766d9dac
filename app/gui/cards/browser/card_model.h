#pragma once

#include "core/cards/card_field.h"
#include "core/cards/catalogue.h"

#include <QAbstractTableModel>

#include <functional>

namespace everzone {

using CopiesCounter = std::function<int(const Card&)>;

/// The cards that a search found, one a row. It changes no card: an edited cell is announced, for its owner to apply.
class CardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit CardModel(QObject* parent = nullptr);

    /// The snapshot keeps the cards alive. Gives false, and spares the views a reset, if the codes are those shown.
    bool setCards(const Catalogue& catalogue, std::vector<const Card*> cards);
    const std::vector<const Card*>& cards() const { return m_cards; }
    /// Null outside the rows.
    const Card* cardAt(int row) const;
    /// -1 if the card is not shown.
    int rowOf(const QString& code) const;

    /// None for the first column, which counts the copies in a deck.
    std::optional<Field> fieldAt(int column) const;
    int columnOf(Field field) const;
    /// Empty unless the column's field is Field::Extra: the user's own fields come last, one a column.
    QString ownNameAt(int column) const { return m_ownNames.value(column - m_columns.size()); }
    int columnOf(const FieldKey& key) const;
    const Catalogue& catalogue() const { return m_catalogue; }

    void setEditable(bool editable) { m_isEditable = editable; }
    void setCopiesInDeck(CopiesCounter counter);
    bool countsDeck() const { return m_copiesInDeck != nullptr; }
    int copiesInDeck(const Card& card) const { return m_copiesInDeck ? m_copiesInDeck(card) : 0; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

signals:
    void cellEdited(const QString& code, everzone::Field field, const QString& text);
    void ownCellEdited(const QString& code, const QString& name, const QString& text);

private:
    QString textAt(const Card& card, int column) const;
    void announceAllChanged();

    QList<std::optional<Field>> m_columns;
    QStringList m_ownNames;
    Catalogue m_catalogue;
    std::vector<const Card*> m_cards;
    CopiesCounter m_copiesInDeck;
    bool m_isEditable = false;
};

} // namespace everzone
