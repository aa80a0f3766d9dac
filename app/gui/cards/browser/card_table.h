#pragma once

#include "core/cards/card_field.h"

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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void offerColumns(const QPoint& point);

    CardModel& m_model;
};

} // namespace everzone
