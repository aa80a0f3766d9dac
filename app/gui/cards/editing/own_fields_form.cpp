#include "app/gui/cards/editing/own_fields_form.h"

#include "app/gui/widgets/ask_name.h"
#include "app/gui/widgets/controls.h"
#include "core/cards/collector/own_fields.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace everzone {

OwnFieldsForm::OwnFieldsForm(const QStringList& names, int columns, QString placeholder, QWidget* parent)
    : QWidget(parent),
      m_columns(columns),
      m_placeholder(std::move(placeholder)),
      m_grid(new QGridLayout),
      m_add(makeButton("addOwnField", tr("Add a field of your own…"), "add"))
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(m_grid);
    rows->addWidget(m_add, 0, Qt::AlignLeft);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(column, 1);
    m_add->setAutoDefault(false);
    connect(m_add, &QPushButton::clicked, this, &OwnFieldsForm::askForField);
    for (const QString& name : names)
        editorFor(name);
}

QLineEdit* OwnFieldsForm::editorFor(const QString& name)
{
    if (QLineEdit* known = m_editors.value(name))
        return known;
    auto* editor = new QLineEdit;
    editor->setObjectName("own " + name);
    editor->setAccessibleName(name);
    editor->setPlaceholderText(m_placeholder);
    editor->setAcceptDrops(false);
    QLabel* label = makeLabel(name, TextRole::Muted);
    // A long name must not widen the form.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setToolTip(name);
    const int place = int(m_editors.size());
    m_grid->addWidget(label, place / m_columns * 2, place % m_columns);
    m_grid->addWidget(editor, place / m_columns * 2 + 1, place % m_columns);
    // Into the button's place in the chain, and then the button behind it.
    setTabOrder(m_add, editor);
    setTabOrder(editor, m_add);
    connect(editor, &QLineEdit::textChanged, this, &OwnFieldsForm::edited);
    m_editors.insert(name, editor);
    return editor;
}

void OwnFieldsForm::askForField()
{
    const auto typed = askName(this, tr("Add a field of your own"), tr("Its name, such as Price or Shelf:"), {});
    const QString name = ownFieldSpelling(m_editors.keys(), typed.value_or(QString()));
    if (name.isEmpty())
        return;
    QLineEdit* editor = editorFor(name);
    editor->show();
    editor->setFocus();
}

QMap<QString, QString> OwnFieldsForm::texts() const
{
    QMap<QString, QString> filled;
    for (auto editor = m_editors.begin(); editor != m_editors.end(); ++editor) {
        if (!editor.value()->text().trimmed().isEmpty())
            filled.insert(editor.key(), editor.value()->text());
    }
    return filled;
}

void OwnFieldsForm::setTexts(const QMap<QString, QString>& texts)
{
    const QSignalBlocker quiet(this);
    for (const QString& name : m_editors.keys() + texts.keys())
        editorFor(name)->setText(texts.value(name));
}

} // namespace everzone
