#pragma once

#include "core/decks/format.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace everzone {

class FormatForm;
class Workspace;

/// The standard format and the user's own: make, edit, delete, and read or write as a file. Edits are saved at once.
class FormatsDialog : public QDialog {
    Q_OBJECT

public:
    FormatsDialog(QWidget* parent, Workspace& workspace, const QString& formatName);

private:
    QLayout* makeListColumn();
    void showFormats(const QString& chosenName);
    void showChosen();
    Format chosen() const;
    void save(const Format& format);
    void create();
    void remove();
    void importFile();
    void exportFile();
    void tell(const QString& message, bool isFault = false);

    Workspace& m_workspace;
    QListWidget* m_list;
    FormatForm* m_form;
    QLabel* m_message;
    QPushButton* m_delete = nullptr;
};

} // namespace everzone
