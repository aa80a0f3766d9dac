#include "app/gui/cards/editing/card_form.h"

#include "app/gui/cards/abilities/ability_editor.h"
#include "app/gui/cards/editing/own_fields_form.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/base/wording.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace everzone {
namespace {

QList<Field> inBothLanguages(Field field)
{
    const Language other = currentLanguage() == Language::Italian ? Language::English : Language::Italian;
    return {inLanguage(field, currentLanguage()), inLanguage(field, other)};
}

} // namespace

CardForm::CardForm(const Catalogue& catalogue, QWidget* parent)
    : QWidget(parent),
      m_showMore(makeButton("moreFields", tr("&More: flavour, artist, notes, your own fields"), "down")),
      m_more(new QWidget),
      m_ownFields(new OwnFieldsForm(catalogue.ownFieldNames(), 3))
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(10);
    addRow(*rows, {Field::Set, Field::Code, Field::Kind, Field::Race}, catalogue);
    addRow(*rows, inBothLanguages(Field::NameIt), catalogue);
    addRow(*rows, {Field::Resources, Field::Attack, Field::Defence, Field::Range, Field::Turns}, catalogue);
    addRow(*rows, {Field::Terrain, Field::Applies, Field::Owned}, catalogue);
    addRow(*rows, {Field::Types, Field::Rarity}, catalogue);
    addRow(*rows, inBothLanguages(Field::TextIt), catalogue);
    addRow(*rows, {Field::Abilities}, catalogue);
    addLessCommonFields(*rows, catalogue);
    rows->addStretch(1);
    showFieldsOfKind();
}

void CardForm::addLessCommonFields(QBoxLayout& rows, const Catalogue& catalogue)
{
    rows.addWidget(m_showMore, 0, Qt::AlignLeft);
    rows.addWidget(m_more);
    auto* moreRows = new QVBoxLayout(m_more);
    moreRows->setContentsMargins({});
    moreRows->setSpacing(rows.spacing());
    addRow(*moreRows, inBothLanguages(Field::FlavourIt), catalogue);
    addRow(*moreRows, {Field::Artist, Field::Notes}, catalogue);
    for (const Field field : cardFields) {
        if (!m_inputs.contains(field))
            addRow(*moreRows, {field}, catalogue);
    }
    addRow(*moreRows, {Field::Extra}, catalogue);
    m_inputs[Field::Extra].label->hide();
    m_more->hide();
    m_showMore->setCheckable(true);
    m_showMore->setAutoDefault(false);
    connect(m_showMore, &QPushButton::toggled, this, [this](bool isOpen) {
        m_more->setVisible(isOpen);
        m_showMore->setIcon(icon(isOpen ? "up" : "down"));
        if (isOpen && m_showMore->hasFocus())
            emit revealed(m_more);
    });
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
        input.editor.widget->setObjectName(idOf(field));
        input.editor.widget->setAccessibleName(nameOf(field));
        input.label->setBuddy(input.editor.widget);
        auto* lines = new QVBoxLayout(input.block);
        lines->setContentsMargins({});
        lines->setSpacing(3);
        lines->addWidget(input.label);
        lines->addWidget(input.editor.widget);
        lines->addStretch();
        row->addWidget(input.block, field == Field::Terrain || field == Field::Types || field == Field::Notes ? 2 : 1);
        m_inputs[field] = input;
    }
}

FieldEditor CardForm::makeEditor(Field field, const Catalogue& catalogue)
{
    const auto announce = [this, field] {
        if (field == Field::Kind)
            showFieldsOfKind();
        emit edited(field);
    };
    if (field != Field::Extra)
        return makeFieldEditor(
            field, catalogue, [this] { return kind(); }, announce);
    connect(m_ownFields, &OwnFieldsForm::edited, this, announce);
    return {m_ownFields, [this] { return m_ownFields->texts().values().join(u'\n'); }, [](const QString&) {}};
}

bool CardForm::focusNextPrevChild(bool next)
{
    const bool moved = QWidget::focusNextPrevChild(next);
    for (const auto& [field, input] : m_inputs) {
        const Field own = inLanguage(field, currentLanguage());
        // A card needs a name, so with none in this language the other one is next.
        const bool isWanted = own == field || (own == nameField(currentLanguage()) && text(own).isEmpty());
        if (next && !isWanted && input.editor.widget == window()->focusWidget())
            return QWidget::focusNextPrevChild(next);
    }
    return moved;
}

Kind CardForm::kind() const
{
    return kindFromId(text(Field::Kind)).value_or(Kind::Unit);
}

void CardForm::showFieldsOfKind()
{
    for (const auto& [field, input] : m_inputs) {
        input.block->setVisible(hasField(kind(), field));
        if (auto* editor = qobject_cast<QLineEdit*>(input.editor.widget); editor && numberMember(field)) {
            const auto [lowest, highest] = boundsOf(kind(), field);
            editor->setPlaceholderText(lowest < 0 || field == Field::Owned ? "0" : fill("%1–%2", lowest, highest));
        }
    }
    m_inputs[Field::Terrain].label->setText(kind() == Kind::Support ? tr("Terrain (none ticked: all three)")
                                                                    : nameOf(Field::Terrain));
}

AbilityEditor& CardForm::abilityEditor() const
{
    return *qobject_cast<AbilityEditor*>(m_inputs.at(Field::Abilities).editor.widget);
}

CardEntry CardForm::entry() const
{
    CardEntry entry;
    for (const Field field : cardFields) {
        if (hasField(kind(), field))
            entry[field] = text(field);
    }
    entry.extra = m_ownFields->texts();
    return entry;
}

QString CardForm::text(Field field) const
{
    return m_inputs.at(field).editor.text();
}

void CardForm::setText(Field field, const QString& text)
{
    const QSignalBlocker quiet(this);
    m_inputs.at(field).editor.setText(text);
}

void CardForm::setOwnFields(const QMap<QString, QString>& texts)
{
    m_ownFields->setTexts(texts);
}

void CardForm::showFilledFields()
{
    for (const auto& [field, input] : m_inputs) {
        if (m_more->isAncestorOf(input.block) && !text(field).isEmpty())
            m_showMore->setChecked(true);
    }
}

void CardForm::offerValuesOf(const Card& card)
{
    const QSignalBlocker quiet(this);
    for (const Field field : fieldsFor(Groups)) {
        auto* box = qobject_cast<QComboBox*>(m_inputs.at(field).editor.widget);
        const QString value = storedText(card, field);
        if (box && !value.isEmpty() && box->findText(value) < 0)
            box->addItem(value, value);
    }
}

void CardForm::showFaults(const QList<FieldFault>& faults)
{
    // Fields of one row with the same fault share a line.
    QHash<QLabel*, QMap<QString, QStringList>> rows;
    for (const auto& [field, input] : m_inputs) {
        const auto fault = std::ranges::find(faults, field, &FieldFault::field);
        const bool isBad = fault != faults.end();
        setTextRole(input.label, isBad ? TextRole::Bad : TextRole::Muted);
        input.editor.widget->setAccessibleDescription(isBad ? fault->message : QString());
        QMap<QString, QStringList>& fieldsByMessage = rows[input.fault];
        // The abilities' editor points out its own faults.
        if (isBad && field != Field::Abilities)
            fieldsByMessage[fault->message] << nameOf(FieldKey{field, fault->ownName});
    }
    for (auto row = rows.cbegin(); row != rows.cend(); ++row) {
        QStringList lines;
        for (auto fields = row->cbegin(); fields != row->cend(); ++fields)
            lines << fill("%1: %2", fields->join(", "), afterColon(fields.key()));
        row.key()->setText(lines.join(u'\n'));
        row.key()->setVisible(!lines.isEmpty());
    }
}

void CardForm::focus(Field field)
{
    QWidget* editor = m_inputs.at(field).editor.widget;
    if (m_more->isAncestorOf(editor))
        m_showMore->setChecked(true);
    // A group of inputs takes no focus itself.
    QWidget* first = editor;
    while (first->focusPolicy() == Qt::NoFocus && editor->isAncestorOf(first->nextInFocusChain()))
        first = first->nextInFocusChain();
    first->setFocus(Qt::TabFocusReason);
    emit revealed(editor);
}

} // namespace everzone
