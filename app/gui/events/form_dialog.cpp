#include "app/gui/events/form_dialog.h"

#include "app/gui/widgets/controls.h"
#include "core/base/input_limits.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace everzone {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& confirmation)
    : QDialog(parent), m_form(new QFormLayout), m_confirm(makePrimaryButton("confirm", confirmation))
{
    setWindowTitle(title);
    setMinimumWidth(500);
    QPushButton* cancel = makeButton("cancel", tr("Cancel"));
    m_confirm->setDefault(true);
    m_confirm->setToolTip(makeAction(this, "confirmForm", confirmation, {}, Qt::CTRL | Qt::Key_Return, [this] {
                              m_confirm->click();
                          })->toolTip());
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_confirm);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    layout->addLayout(m_form, 1);
    layout->addLayout(buttons);
}

void FormDialog::addLabelled(const QString& name, const QString& label, QWidget* input)
{
    input->setObjectName(name);
    input->setAccessibleName(label);
    m_form->addRow(label, input);
    if (!focusWidget())
        input->setFocus();
}

void FormDialog::addWide(QWidget* widget)
{
    m_form->addRow(widget);
}

QLabel* FormDialog::addNote(const QString& text)
{
    QLabel* note = makeParagraph(text, TextRole::Muted);
    addWide(note);
    return note;
}

QLineEdit* FormDialog::addNeededName(const QString& name, const QString& label, const QString& text)
{
    QLineEdit* field = addInput(name, label, new QLineEdit(text));
    field->setMaxLength(limits::nameLength);
    allow(!text.isEmpty());
    connect(field, &QLineEdit::textChanged, this, [this](const QString& typed) { allow(!typed.trimmed().isEmpty()); });
    return field;
}

void FormDialog::addOutcome()
{
    m_outcome = addNote({});
    m_outcome->setObjectName("outcome");
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);
}

void FormDialog::allow(bool allowed)
{
    m_confirm->setEnabled(allowed);
}

void FormDialog::showOutcome(bool allowed, const QString& text)
{
    constexpr int longestOutcome = 500;
    allow(allowed);
    m_outcome->setText(text.size() > longestOutcome ? text.left(longestOutcome) + "…" : text);
    setTextRole(m_outcome, allowed ? TextRole::Body : TextRole::Warning);
}

} // namespace everzone
