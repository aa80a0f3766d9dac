#pragma once

#include "app/gui/cards/transfer/sheet_model.h"

#include <QTableView>

class QComboBox;

namespace everzone {

/// A sheet's rows, to skip or correct, with a box over each column that says which field it fills.
class ColumnMapping : public QTableView {
    Q_OBJECT

public:
    explicit ColumnMapping(QWidget* parent = nullptr);

    /// The sheet must live until the next call.
    void showSheet(const Sheet& sheet, const SheetLayout& layout);
    /// With what the user has changed in it.
    SheetModel& rows() { return *m_rows; }
    void goTo(const CellAddress& address);

signals:
    void fieldChosen(int column, std::optional<everzone::Field> field);
    /// A field, a cell or a row's tick has changed.
    void edited();

protected:
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QComboBox* makeFieldBox(int column);
    void showField(int column, QComboBox& box);
    void chooseField(int column, QComboBox& box);
    void placeBoxes();

    SheetModel* m_rows;
    QMap<int, QComboBox*> m_boxes; ///< By the table's column.
};

} // namespace everzone
