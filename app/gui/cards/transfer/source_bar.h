#pragma once

#include "core/exchange/card_lists/sheet_layout.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;

namespace everzone {

class Catalogue;

/// The choices about a card list as a whole: its sheet, its row of headings, the set for new cards, its encoding.
class SourceBar : public QWidget {
    Q_OBJECT

public:
    SourceBar(const Catalogue& catalogue, bool offersEncoding);

    void showWorkbook(const Workbook& workbook, const QList<SheetLayout>& layouts);
    void showSheet(const Sheet& sheet, const SheetLayout& layout);

    int sheetIndex() const;
    void setSheetIndex(int index);
    QString setForNewCards() const;

signals:
    void sheetChosen();
    void sheetIncluded(bool included);
    void headingRowChosen(int row);
    void encodingChosen(const QString& encoding);
    void setChosen();

private:
    /// Gives the box with its label, to show or hide as one.
    QWidget* add(QComboBox* box, const QString& name, const QString& text, int letters);

    QHBoxLayout* m_row;
    QComboBox* m_sheet;
    QCheckBox* m_includesSheet;
    QComboBox* m_headingRow;
    QComboBox* m_set;
    QComboBox* m_encoding;
};

} // namespace everzone
