#include "app/gui/cards/editing/card_form.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace everzone {

CardForm::CardForm(const Catalogue& catalogue, QWidget* parent) : QWidget(parent)
{
    const auto both = [](Field italian, Field english) {
        return currentLanguage() == Language::Italian ? QList{italian, english} : QList{english, italian};
    };
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(12);
    addRow(*rows, {Field::Set, Field::Code, Field::Kind, Field::Race}, catalogue);
    addRow(*rows, both(Field::NameIt, Field::NameEn), catalogue);
    addRow(*rows, {Field::Resources, Field::Attack, Field::Defence, Field::Range, Field::Turns}, catalogue);
    addRow(*rows, {Field::Terrain, Field::Applies, Field::Owned}, catalogue);
    addRow(*rows, both(Field::TextIt, Field::TextEn), catalogue);
    addRow(*rows, both(Field::FlavourIt, Field::FlavourEn), catalogue);
    for (const Field field : cardFields) {
        if (!m_inputs.contains(field))
            addRow(*rows, {field}, catalogue);
    }
    rows->addStretch(1);
    showFieldsOfKind();
}

void CardForm::addRow(QBoxLayout& rows, const QList<Field>& fields, const Catalogue& catalogue)
{
    auto* row = new QHBoxLayout;
    rows.addLayout(row);
    QLabel* fault = makeParagraph({}, TextRole::Bad);
    fault->setObjectName("fault " + idOf(fields.first()));
    rows.addWidget(fault);
    fault->hide();
    for (const Field field : fields) {
        const Input input{new QWidget, makeEditor(field, catalogue), makeLabel(nameOf(field), TextRole::Muted), fault};
        input.editor->setObjectName(idOf(field));
        input.editor->setAccessibleName(nameOf(field));
        input.label->setBuddy(input.editor);
        auto* lines = new QVBoxLayout(input.block);
        lines->setContentsMargins({});
        lines->setSpacing(3);
        lines->addWidget(input.label);
        lines->addWidget(input.editor, 1);
        row->addWidget(input.block, field == Field::Terrain ? 2 : 1);
        m_inputs[field] = input;
    }
}

QWidget* CardForm::makeEditor(Field field, const Catalogue& catalogue)
{
    const auto announce = [this, field] {
        if (field == Field::Kind)
            showFieldsOfKind();
        emit edited(field);
    };
    if (field == Field::Terrain)
        return makeTerrainBoxes();
    if (hasChoices(field)) {
        QComboBox* box = makeChoiceBox(field, catalogue);
        connect(box, &QComboBox::currentTextChanged, this, announce);
        return box;
    }
    if (specOf(field).type == FieldType::Paragraph) {
        auto* editor = new QPlainTextEdit;
        const bool isAbility = specOf(field).texts == &Card::text;
        editor->setTabChangesFocus(true);
        editor->setAcceptDrops(false);
        editor->setFixedHeight(fontMetrics().lineSpacing() * (isAbility ? 3 : 2) + 20);
        editor->setPlaceholderText(isAbility ? tr("Shown on the card, but not played by the engine") : QString());
        connect(editor, &QPlainTextEdit::textChanged, this, announce);
        return editor;
    }
    auto* editor = new QLineEdit;
    editor->setAcceptDrops(false);
    connect(editor, &QLineEdit::textChanged, this, announce);
    return editor;
}

QWidget* CardForm::makeTerrainBoxes()
{
    auto* boxes = new QWidget;
    auto* row = new QHBoxLayout(boxes);
    row->setContentsMargins({});
    row->setSpacing(16);
    for (const Terrain terrain : allTerrains) {
        auto* box = m_terrains.emplace_back(new QCheckBox(nameOf(terrain)));
        box->setObjectName(idOf(terrain));
        box->setIcon(icon(idOf(terrain), colourOf(terrain)));
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, box] {
            const bool takesOne = hasField(kind(), Field::Turns);
            for (QCheckBox* other : std::as_const(m_terrains))
                other->setChecked(other->isChecked() && (other == box || !takesOne));
            emit edited(Field::Terrain);
        });
    }
    row->addStretch();
    return boxes;
}

Kind CardForm::kind() const
{
    return kindFromId(text(Field::Kind)).value_or(Kind::Unit);
}

void CardForm::showFieldsOfKind()
{
    for (const auto& [field, input] : m_inputs) {
        input.block->setVisible(hasField(kind(), field));
        if (auto* editor = qobject_cast<QLineEdit*>(input.editor); editor && numberMember(field)) {
            const auto [lowest, highest] = boundsOf(kind(), field);
            editor->setPlaceholderText(lowest < 0 || field == Field::Owned ? "0" : fill("%1–%2", lowest, highest));
        }
    }
    m_inputs[Field::Terrain].label->setText(kind() == Kind::Support ? tr("Terrain (none ticked: all three)")
                                                                    : nameOf(Field::Terrain));
}

CardEntry CardForm::entry() const
{
    CardEntry entry;
    for (const Field field : cardFields) {
        if (hasField(kind(), field))
            entry[field] = text(field);
    }
    return entry;
}

QString CardForm::text(Field field) const
{
    const QWidget* editor = m_inputs.at(field).editor;
    if (const auto* box = qobject_cast<const QComboBox*>(editor))
        return chosenText(*box);
    if (const auto* line = qobject_cast<const QLineEdit*>(editor))
        return line->text();
    if (const auto* lines = qobject_cast<const QPlainTextEdit*>(editor))
        return lines->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, u'\n')
            .replace(QChar::LineSeparator, u'\n');
    QStringList ticked;
    for (const QCheckBox* box : m_terrains) {
        if (box->isChecked())
            ticked << box->objectName();
    }
    return ticked.join(u'+');
}

void CardForm::setText(Field field, const QString& text)
{
    const QSignalBlocker quiet(this);
    QWidget* editor = m_inputs[field].editor;
    if (auto* box = qobject_cast<QComboBox*>(editor))
        choose(*box, text);
    else if (auto* line = qobject_cast<QLineEdit*>(editor))
        line->setText(text);
    else if (auto* lines = qobject_cast<QPlainTextEdit*>(editor))
        lines->setPlainText(text);
    else
        for (QCheckBox* tick : std::as_const(m_terrains))
            tick->setChecked(text.split(u'+').contains(tick->objectName()));
}

void CardForm::showFaults(const QList<FieldFault>& faults)
{
    // Fields of one row with the same fault share a line.
    QHash<QLabel*, QMap<QString, QStringList>> rows;
    for (const auto& [field, input] : m_inputs) {
        const auto fault = std::ranges::find(faults, field, &FieldFault::field);
        const bool isBad = fault != faults.end();
        setTextRole(input.label, isBad ? TextRole::Bad : TextRole::Muted);
        input.editor->setAccessibleDescription(isBad ? fault->message : QString());
        QMap<QString, QStringList>& fieldsByMessage = rows[input.fault];
        if (isBad)
            fieldsByMessage[fault->message] << nameOf(field);
    }
    for (auto row = rows.cbegin(); row != rows.cend(); ++row) {
        QStringList lines;
        for (auto fields = row->cbegin(); fields != row->cend(); ++fields)
            lines << fill("%1: %2", fields->join(", "), fields.key());
        row.key()->setText(lines.join(u'\n'));
        row.key()->setVisible(!lines.isEmpty());
    }
}

void CardForm::focus(Field field)
{
    (field == Field::Terrain ? m_terrains.first() : m_inputs[field].editor)->setFocus(Qt::TabFocusReason);
}

} // namespace everzone
