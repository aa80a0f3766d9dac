#pragma once

#include "core/cards/card_field.h"
#include "core/cards/catalogue.h"

#include <QTableView>

namespace everzone {

class CardModel;
class Workspace;

/// A model's cards as rows. The name takes the width that the other columns leave, and the header's menu chooses them.
class CardTable : public QTableView {
    Q_OBJECT

public:
    CardTable(CardModel& model, Workspace& workspace, QWidget* parent = nullptr);

    /// From left to right.
    QList<Field> shownFields() const;
    /// The name is always shown, and so are the copies in the deck if the model counts them.
    void showFields(const QList<Field>& fields);

    /// From now on, the types, the rarity and each of the user's own fields get a column when a card first has them.
    void showNewFields();

    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addColumnsInUse();
    void fitColumns();
    void offerColumns(const QPoint& point);

    CardModel& m_model;
    Catalogue m_examined;
    QStringList m_shownOwnFields;
    QStringList m_added; ///< The columns that have been added unasked, which isn't done twice.
};

} // namespace everzone
