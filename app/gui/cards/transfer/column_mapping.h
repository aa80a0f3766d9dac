#pragma once

#include "core/exchange/card_lists/sheet_layout.h"

#include <QTableWidget>

namespace everzone {

/// A sheet's first rows, with a box over each column that says which field it fills.
class ColumnMapping : public QTableWidget {
    Q_OBJECT

public:
    explicit ColumnMapping(QWidget* parent = nullptr);

    void showSheet(const Sheet& sheet, const SheetLayout& layout);

signals:
    void fieldChosen(int column, std::optional<everzone::Field> field);

private:
    QWidget* makeFieldBox(int column, const QString& heading, std::optional<Field> chosen);
};

} // namespace everzone
