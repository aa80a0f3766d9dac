#include "app/gui/decks/formats/format_form.h"

#include "app/gui/decks/parts/card_name_box.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/format_rules.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QSpinBox>
#include <QToolButton>

namespace everzone {
namespace {

template <typename Widget>
Widget* makeField(const QString& name, const QString& label)
{
    auto* field = new Widget;
    field->setObjectName(name);
    field->setAccessibleName(label);
    if constexpr (std::is_same_v<Widget, QCheckBox>)
        field->setText(label);
    return field;
}

} // namespace

FormatForm::FormatForm(const Catalogue& catalogue)
    : m_finder(catalogue),
      m_name(makeField<QLineEdit>("format-name", tr("Name"))),
      m_minimum(makeField<QSpinBox>("format-minimum", tr("Minimum cards"))),
      m_copyLimit(makeField<QSpinBox>("format-copy-limit", tr("Copies of a card"))),
      m_points(makeField<QComboBox>("format-points", tr("Command points"))),
      m_banned(makeField<QListWidget>("format-banned", tr("Banned cards"))),
      m_sets(makeField<QListWidget>("format-sets", tr("Allowed sets")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(12);
    layout->addLayout(makeRules());
    auto* lists = new QHBoxLayout;
    layout->addLayout(lists, 1);
    lists->addLayout(makeBannedColumn(), 3);
    lists->addLayout(makeSetsColumn(), 2);
}

QLayout* FormatForm::makeRules()
{
    m_name->setMaxLength(limits::nameLength);
    m_minimum->setRange(1, largestMinimumCards);
    m_copyLimit->setRange(0, limits::copiesInDeck);
    m_copyLimit->setSpecialValueText(tr("No limit"));
    for (const int points : commandPointChoices)
        m_points->addItem(QString::number(points), points);
    auto* form = new QFormLayout;
    form->setSpacing(8);
    for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_minimum, m_copyLimit, m_points})
        form->addRow(field->accessibleName(), field);

    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { edit([this](Format& format) { format.name = m_name->text().simplified(); }); });
    connect(m_points, &QComboBox::activated, this,
            [this] { edit([this](Format& format) { format.commandPoints = m_points->currentData().toInt(); }); });
    for (const auto& [box, rule] : {std::pair{m_minimum, &Format::minimumCards}, {m_copyLimit, &Format::copyLimit}}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this,
                [this, rule = rule](int value) { edit([&](Format& format) { format.*rule = value; }); });
    }
    m_flags.emplace_back(makeField<QCheckBox>("format-leader-counts", tr("The leader counts towards the minimum")),
                         &Format::leaderCounts);
    for (const RuleOption& option : ruleOptions()) {
        const QString name = QString(option.id).replace(QRegularExpression("([A-Z])"), "-\\1").toLower();
        m_flags.emplace_back(makeField<QCheckBox>("format-" + name, option.label()), option.inFormat);
    }
    for (const auto& [box, rule] : m_flags) {
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this,
                [this, rule = rule](bool value) { edit([&](Format& format) { format.*rule = value; }); });
    }
    return form;
}

QLayout* FormatForm::makeBannedColumn()
{
    auto* box = new CardNameBox("format-ban", tr("Type a card's name to ban it"), [this](const QString& text) {
        return QuickAdd{1, readQuickAdd(text, m_finder, [](const Card&) { return true; }).cards};
    });
    connect(box, &CardNameBox::picked, this, [this](const QString& code) {
        if (!m_format.bannedCodes.contains(code, Qt::CaseInsensitive))
            edit([&](Format& format) { format.bannedCodes << code; });
    });
    QAction* allow =
        makeAction(m_banned, "format-unban", tr("Allow the selected card again"), "remove", Qt::Key_Delete, [this] {
            if (m_banned->currentRow() >= 0)
                edit([this](Format& format) { format.bannedCodes.removeAt(m_banned->currentRow()); });
        });
    allow->setShortcutContext(Qt::WidgetShortcut);
    auto* row = new QHBoxLayout;
    row->addWidget(box, 1);
    row->addWidget(makeToolButton(allow));
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(makeLabel(m_banned->accessibleName(), TextRole::Heading));
    column->addLayout(row);
    column->addWidget(m_banned);
    return column;
}

QLayout* FormatForm::makeSetsColumn()
{
    connect(m_sets, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        edit([item](Format& format) {
            format.allowedSets.removeAll(item->text());
            if (item->checkState() == Qt::Checked)
                format.allowedSets << item->text();
        });
    });
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(makeLabel(m_sets->accessibleName(), TextRole::Heading));
    column->addWidget(m_sets);
    column->addWidget(makeParagraph(tr("With none ticked, all are allowed."), TextRole::Muted));
    return column;
}

void FormatForm::setFormat(const Format& format)
{
    m_isFilling = true;
    m_format = format;
    setEnabled(!format.name.isEmpty());
    m_name->setText(nameOf(format));
    m_minimum->setValue(format.minimumCards);
    m_copyLimit->setValue(format.copyLimit);
    m_points->setCurrentIndex(m_points->findData(format.commandPoints));
    for (const auto& [box, rule] : m_flags)
        box->setChecked(format.*rule);
    listCardsAndSets();
    m_isFilling = false;
}

void FormatForm::listCardsAndSets()
{
    m_banned->clear();
    for (const QString& code : std::as_const(m_format.bannedCodes)) {
        const Card* card = m_finder.catalogue().find(code);
        m_banned->addItem(card ? fill("%1  [%2]", card->name.shown(), code) : code);
    }
    QStringList sets;
    for (const CardSet& set : m_finder.catalogue().sets())
        sets << set.name;
    sets << m_format.allowedSets;
    sets.removeDuplicates();
    // Items are kept, since this may run inside the signal of the one just ticked.
    while (m_sets->count() < sets.size())
        m_sets->addItem(QString());
    for (int row = 0; row < m_sets->count(); ++row) {
        m_sets->item(row)->setText(sets.value(row));
        m_sets->item(row)->setCheckState(m_format.allowedSets.contains(sets.value(row)) ? Qt::Checked : Qt::Unchecked);
        m_sets->item(row)->setHidden(row >= sets.size());
    }
}

void FormatForm::edit(const std::function<void(Format&)>& change)
{
    if (m_isFilling || m_format.name.isEmpty())
        return;
    Format format = m_format;
    change(format);
    if (format != m_format)
        emit edited(format);
}

} // namespace everzone
