#pragma once

#include "app/gui/workspace/background.h"
#include "core/exchange/card_lists/card_import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace everzone {

class ColumnMapping;
class OutcomeTable;
class SourceBar;
class Workspace;

/// Where a card list came from, if not from the clipboard.
struct ListFile {
    QString path;    ///< Its pictures are beside it.
    QByteArray text; ///< Of a text file, to read again in another encoding.
};

/// Shows how a card list was understood and what it would change, and lets the user correct that. Nothing is written
/// until it is accepted, and then as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `source` is what to call the list, such as its file's name. An error is shown in the rows' place, until an
    /// encoding is chosen that reads the file.
    ImportDialog(Workspace& workspace, Result<Workbook> workbook, const QString& source, QWidget* parent = nullptr,
                 ListFile file = {});

    void accept() override;

signals:
    /// With the code of the first card that was added or changed.
    void imported(const QString& code);

private:
    QWidget* makeOutcome();
    QLayout* makeButtons();
    void connectChoices();
    void setWorkbook(Result<Workbook> workbook);
    void readAs(const QString& encoding);
    SheetLayout& shownLayout();
    void showSheet();
    void replan();
    void showPlan(Result<ImportPlan> outcome);
    void updateImportButton();

    Workspace& m_workspace;
    QString m_source;
    ListFile m_file;
    std::shared_ptr<ListPictures> m_pictures;
    std::shared_ptr<const Workbook> m_workbook;
    std::optional<Error> m_readError;
    QList<SheetLayout> m_layouts;
    BackgroundJob m_planning;
    SourceBar* m_bar;
    ColumnMapping* m_mapping;
    OutcomeTable* m_outcome;
    QLabel* m_summary;
    QLabel* m_changedFields;
    QWidget* m_conflictBar;
    QLabel* m_conflicts;
    QComboBox* m_allConflicts;
    QLabel* m_notices;
    QCheckBox* m_skipsBadRows;
    QPushButton* m_import;
};

} // namespace everzone
