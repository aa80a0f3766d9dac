#include "app/gui/cards/editing/bulk_edit_dialog.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/cards/card_edits.h"
#include "core/cards/field_table.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace everzone {

BulkEditDialog::BulkEditDialog(Workspace& workspace, std::vector<const Card*> cards, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_catalogue(workspace.catalogue()),
      m_cards(std::move(cards)),
      m_fault(makeParagraph({}, TextRole::Bad))
{
    setObjectName("bulkEditDialog");
    setWindowTitle(tr("Change %n card(s)", nullptr, int(m_cards.size())));
    auto* form = new QFormLayout(this);
    form->addRow(
        makeParagraph(tr("Fill in only what is to change. A card whose kind doesn't have a value is left without it."),
                      TextRole::Muted));
    for (const Field field : fieldsFor(InBulk, {Field::Set, Field::Kind, Field::Race, Field::Terrain, Field::Applies}))
        form->addRow(nameOf(field), m_editors[field] = makeEditor(field));
    m_fault->setObjectName("bulkFault");
    form->addRow(m_fault);

    QPushButton* cancel = makeButton("cancelBulkEdit", tr("Cancel"));
    QPushButton* apply = makePrimaryButton("applyBulkEdit", windowTitle());
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(apply);
    form->addRow(buttons);
    apply->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);
    setMinimumWidth(420);
}

QWidget* BulkEditDialog::makeEditor(Field field)
{
    const QString unchanged = tr("unchanged");
    if (!hasChoices(field)) {
        auto* editor = new QLineEdit;
        editor->setObjectName(idOf(field));
        editor->setPlaceholderText(unchanged);
        return editor;
    }
    QComboBox* box = makeChoiceBox(field, m_catalogue);
    if (box->isEditable()) {
        box->lineEdit()->setPlaceholderText(tr("unchanged; a dash for no set"));
    } else {
        box->insertItem(0, unchanged);
        box->setCurrentIndex(0);
    }
    return box;
}

void BulkEditDialog::accept()
{
    CardEntry entry;
    for (const auto& [field, editor] : m_editors) {
        const auto* box = qobject_cast<QComboBox*>(editor);
        const QString text = box ? chosenText(*box) : qobject_cast<QLineEdit*>(editor)->text();
        if (!text.trimmed().isEmpty())
            entry[field] = text;
    }
    const Result<CardEdits> edits = editCards(m_catalogue, m_cards, entry);
    if (!edits)
        return m_fault->setText(edits.error().text());
    const int count = int(edits->size());
    if (!m_workspace.applyLarge(this, tr("Change %n card(s)", nullptr, count), {.cards = *edits}))
        return;
    m_workspace.notify(tr("%n card(s) changed.", nullptr, count), count > 0);
    QDialog::accept();
}

} // namespace everzone
