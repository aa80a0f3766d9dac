#pragma once

#include "core/cards/card_field.h"
#include "core/cards/catalogue.h"

#include <QDialog>

#include <map>

class QLabel;

namespace everzone {

class OwnFieldsForm;
class Workspace;

/// Gives the same values to many cards, as one undo step. What is left empty stays as it is.
class BulkEditDialog : public QDialog {
    Q_OBJECT

public:
    /// The cards are those of the workspace's present catalogue.
    BulkEditDialog(Workspace& workspace, std::vector<const Card*> cards, QWidget* parent = nullptr);

    void accept() override;

private:
    QWidget* makeFields();
    QWidget* makeEditor(Field field);

    Workspace& m_workspace;
    Catalogue m_catalogue;
    std::vector<const Card*> m_cards;
    std::map<Field, QWidget*> m_editors;
    OwnFieldsForm* m_ownFields;
    QLabel* m_fault;
};

} // namespace everzone
