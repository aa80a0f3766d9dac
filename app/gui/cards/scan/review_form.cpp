#include "app/gui/cards/scan/review_form.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/scan/reading/layout.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace everzone {
namespace {

QString labelOf(Field field)
{
    for (const scan::Zone zone : {scan::Zone::Name, scan::Zone::Text}) {
        if (inLanguage(field, Language::Italian) == scan::fieldOf(zone, Language::Italian))
            return nameOf(zone);
    }
    return nameOf(field);
}

} // namespace

ReviewForm::ReviewForm(const Catalogue& catalogue) : m_faultText(makeParagraph({}, TextRole::Bad))
{
    m_faultText->setObjectName("reviewFaults");
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(8);
    addRow(*rows, {Field::NameIt, Field::NameEn, Field::Code}, catalogue);
    addRow(*rows, {Field::Resources, Field::Attack, Field::Defence, Field::Range, Field::Turns}, catalogue);
    addRow(*rows, {Field::Kind, Field::Race, Field::Set}, catalogue);
    addRow(*rows, {Field::Terrain, Field::Applies}, catalogue);
    addRow(*rows, {Field::Types, Field::Rarity}, catalogue);
    addRow(*rows, {Field::TextIt, Field::TextEn}, catalogue);
    rows->addWidget(m_faultText);
    addShortcuts();
    showInputs();
}

void ReviewForm::addRow(QBoxLayout& rows, const QList<Field>& fields, const Catalogue& catalogue)
{
    auto* row = new QHBoxLayout;
    rows.addLayout(row);
    for (const Field field : fields) {
        const auto announce = [this, field] {
            if (!signalsBlocked()) {
                m_unsure.removeAll(field);
                m_faults.removeIf([&](const FieldFault& fault) { return fault.field == field; });
            }
            showInputs();
            emit edited(field);
        };
        const Input input{new QWidget,
                          makeFieldEditor(
                              field, catalogue, [this] { return kind(); }, announce),
                          makeLabel({})};
        input.editor.widget->setObjectName(idOf(field));
        input.editor.widget->setAccessibleName(labelOf(field));
        auto* lines = new QVBoxLayout(input.block);
        lines->setContentsMargins({});
        lines->setSpacing(2);
        lines->addWidget(input.label);
        lines->addWidget(input.editor.widget, 1);
        const bool isWide = field == fields.first() && !numberMember(field) && field != Field::Kind;
        row->addWidget(input.block, isWide || field == Field::NameEn ? 2 : 1);
        m_inputs[field] = input;
    }
}

void ReviewForm::addShortcuts()
{
    for (const auto& [field, key] : {std::pair(Field::Kind, Qt::Key_F2), std::pair(Field::Race, Qt::Key_F3)}) {
        auto* box = qobject_cast<QComboBox*>(m_inputs[field].editor.widget);
        makeAction(this, "next " + idOf(field), nameOf(field), {}, key,
                   [box] { box->setCurrentIndex((box->currentIndex() + 1) % box->count()); });
    }
    int key = Qt::Key_1;
    for (QCheckBox* box : m_inputs[Field::Terrain].editor.widget->findChildren<QCheckBox*>())
        makeAction(this, "tick " + box->objectName(), box->text(), {}, Qt::CTRL | Qt::Key(key++),
                   [box] { box->click(); });
}

void ReviewForm::setPrintedIn(Language language)
{
    m_printedIn = language;
    showInputs();
}

Kind ReviewForm::kind() const
{
    return kindFromId(m_inputs.at(Field::Kind).editor.text()).value_or(Kind::Unit);
}

bool ReviewForm::isAsked(Field field) const
{
    return hasField(kind(), field) && inLanguage(field, m_printedIn) == field;
}

CardEntry ReviewForm::entry() const
{
    CardEntry entry;
    for (const auto& [field, input] : m_inputs) {
        if (isAsked(field))
            entry[field] = input.editor.text();
    }
    return entry;
}

void ReviewForm::setText(Field field, const QString& text)
{
    const QSignalBlocker quiet(this);
    if (const auto input = m_inputs.find(field); input != m_inputs.end() && input->second.editor.text() != text)
        input->second.editor.setText(text);
}

void ReviewForm::setUnsure(const QList<Field>& fields)
{
    m_unsure = fields;
    m_unvisited = fields;
    showInputs();
}

void ReviewForm::showFaults(const QList<FieldFault>& faults)
{
    m_faults = faults;
    for (FieldFault& fault : m_faults)
        fault.field = inLanguage(fault.field, m_printedIn);
    showInputs();
    if (!m_faults.isEmpty())
        focus(m_faults.first().field);
}

void ReviewForm::showInputs()
{
    for (const auto& [field, input] : m_inputs) {
        const bool isBad = std::ranges::count(m_faults, field, &FieldFault::field) > 0;
        const bool isUnsure = m_unsure.contains(field);
        input.block->setVisible(isAsked(field));
        input.label->setText(isUnsure ? labelOf(field) + " ?" : labelOf(field));
        setTextRole(input.label, isBad ? TextRole::Bad : isUnsure ? TextRole::Warning : TextRole::Muted);
        input.editor.widget->setAccessibleDescription(isUnsure ? tr("Unsure: check it against the picture.")
                                                               : QString());
        const QString tint = isUnsure ? fill("#%1 { background: %2; }", idOf(field),
                                             mixed(colours().panel, colours().warning, 0.3).name())
                                      : QString();
        if (input.editor.widget->styleSheet() != tint)
            input.editor.widget->setStyleSheet(tint);
    }
    m_faultText->setText(m_faults.isEmpty() ? QString() : m_faults[0].message);
    m_faultText->setVisible(!m_faults.isEmpty());
}

void ReviewForm::focus(Field field)
{
    if (!m_inputs.contains(field))
        return;
    m_unvisited.removeAll(field);
    QWidget* editor = m_inputs[field].editor.widget;
    (field == Field::Terrain ? editor->findChild<QCheckBox*>() : editor)->setFocus(Qt::TabFocusReason);
    if (auto* line = qobject_cast<QLineEdit*>(editor))
        line->selectAll();
}

void ReviewForm::focusFirst()
{
    focus(m_unsure.value(0, nameField(m_printedIn)));
}

std::optional<Field> ReviewForm::focusedField() const
{
    for (const auto& [field, input] : m_inputs) {
        if (input.block->isAncestorOf(window()->focusWidget()))
            return field;
    }
    return {};
}

bool ReviewForm::focusNextPrevChild(bool next)
{
    m_unvisited.removeIf([this](Field field) { return field == focusedField() || !m_unsure.contains(field); });
    if (!next || m_unvisited.isEmpty())
        return QWidget::focusNextPrevChild(next);
    focus(m_unvisited.first());
    return true;
}

} // namespace everzone
