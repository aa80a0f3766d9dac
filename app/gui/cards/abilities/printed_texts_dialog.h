#pragma once

#include "core/cards/card_edits.h"
#include "core/cards/catalogue.h"
#include "core/cards/sentences/printed_readings.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace everzone {

class Workspace;

/// Reads the printed text of a whole set, shows what each card would play as, and gives the ticked cards those
/// abilities in one undo step.
class PrintedTextsDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts at that set, if it has cards whose text isn't played.
    PrintedTextsDialog(Workspace& workspace, const QString& set, QWidget* parent = nullptr);

    void accept() override;

private:
    void readSet();
    void showCount();
    CardEdits tickedEdits() const;

    Workspace& m_workspace;
    Catalogue m_catalogue;
    QList<PrintedReading> m_readings;
    QComboBox* m_set;
    QLabel* m_summary;
    QTreeWidget* m_list;
    QPushButton* m_apply;
};

} // namespace everzone
