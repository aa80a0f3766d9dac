#include "app/gui/cards/editing/bulk_edit_dialog.h"

#include "app/gui/cards/editing/own_fields_form.h"
#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/cards/card_edits.h"
#include "core/cards/field_table.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace everzone {
namespace {

constexpr int columns = 3;

} // namespace

BulkEditDialog::BulkEditDialog(Workspace& workspace, std::vector<const Card*> cards, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_catalogue(workspace.catalogue()),
      m_cards(std::move(cards)),
      m_ownFields(new OwnFieldsForm(m_catalogue.ownFieldNames(), columns, tr("unchanged"))),
      m_fault(makeParagraph({}, TextRole::Bad))
{
    setObjectName("bulkEditDialog");
    setWindowTitle(tr("Change %n card(s)", nullptr, int(m_cards.size())));
    auto* form = new QVBoxLayout(this);
    form->addWidget(makeParagraph(tr("Fill in only what is to change; a dash empties a text. A card whose kind doesn't "
                                     "have a value is left without it."),
                                  TextRole::Muted));
    auto* scroller = new QScrollArea;
    scroller->setWidget(makeFields());
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    form->addWidget(scroller, 1);
    m_fault->setObjectName("bulkFault");
    form->addWidget(m_fault);

    QPushButton* cancel = makeButton("cancelBulkEdit", tr("Cancel"));
    QPushButton* apply = makePrimaryButton("applyBulkEdit", windowTitle());
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(apply);
    form->addLayout(buttons);
    apply->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);
    resize(760, 520);
}

QWidget* BulkEditDialog::makeFields()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    int place = 0;
    for (const Field field :
         fieldsFor(InBulk, {Field::Set, Field::Kind, Field::Race, Field::Terrain, Field::Applies, Field::Owned})) {
        QLabel* label = makeLabel(nameOf(field), TextRole::Muted);
        label->setBuddy(m_editors[field] = makeEditor(field));
        grid->addWidget(label, place / columns * 2, place % columns);
        grid->addWidget(m_editors[field], place / columns * 2 + 1, place % columns);
        grid->setColumnStretch(place++ % columns, 1);
    }
    grid->addWidget(m_ownFields, grid->rowCount(), 0, 1, columns);
    grid->setRowStretch(grid->rowCount(), 1);
    return page;
}

QWidget* BulkEditDialog::makeEditor(Field field)
{
    const QString unchanged = tr("unchanged");
    if (!hasChoices(field)) {
        auto* editor = new QLineEdit;
        editor->setObjectName(idOf(field));
        editor->setPlaceholderText(field == Field::Types ? tr("+Drone adds, -Drone removes") : unchanged);
        return editor;
    }
    QComboBox* box = makeChoiceBox(field, m_catalogue);
    if (box->isEditable()) {
        box->lineEdit()->setPlaceholderText(unchanged);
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
    entry.extra = m_ownFields->texts();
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
