#pragma once

#include "app/gui/workspace/background.h"
#include "core/exchange/card_lists/card_import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTableView;

namespace everzone {

class ColumnMapping;
class ImportPreview;
class Workspace;

/// Shows how a card list was understood and what it would change, and lets the user correct that. Nothing is written
/// until it is accepted, and then as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `source` is what to call the list, such as its file's name.
    ImportDialog(Workspace& workspace, Workbook workbook, const QString& source, QWidget* parent = nullptr);

    void accept() override;

signals:
    /// With the code of the first card that was added or changed.
    void imported(const QString& code);

private:
    QString describeFormat() const;
    QLayout* makeChoices();
    QWidget* makePreview();
    QLayout* makeButtons();
    SheetLayout& shownLayout();
    void showSheet();
    void replan();
    void showPlan(Result<ImportPlan> outcome);
    void updateImportButton();

    Workspace& m_workspace;
    std::shared_ptr<const Workbook> m_workbook;
    QString m_source;
    QList<SheetLayout> m_layouts;
    BackgroundJob m_planning;
    QComboBox* m_sheet;
    QCheckBox* m_includesSheet;
    QComboBox* m_headingRow;
    QComboBox* m_set;
    ColumnMapping* m_mapping;
    ImportPreview* m_preview;
    QTableView* m_previewTable;
    QLabel* m_summary;
    QLabel* m_notices;
    QCheckBox* m_skipsBadRows;
    QPushButton* m_import;
};

} // namespace everzone
