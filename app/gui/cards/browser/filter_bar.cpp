#include "app/gui/cards/browser/filter_bar.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/search/query_parser.h"

#include <QComboBox>
#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace everzone {

FilterBar::FilterBar(Workspace& workspace, bool isCompact, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_set(new QComboBox),
      m_more(makeChip("moreFilters", tr("More"), "filter"))
{
    m_set->setObjectName("setFilter");
    m_set->setAccessibleName(nameOf(Field::Set));
    m_set->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_set->setMinimumContentsLength(13);
    m_more->setAccessibleName(tr("More filters"));
    m_more->setToolTip(tr("More filters"));

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(6);
    auto* first = new QHBoxLayout;
    auto* second = isCompact ? first : new QHBoxLayout;
    rows->addLayout(first);
    first->setSpacing(isCompact ? 2 : 4);
    second->setSpacing(first->spacing());
    addMainChips(*first, *second, isCompact);
    second->addStretch();
    if (isCompact) {
        m_more->setToolButtonStyle(Qt::ToolButtonIconOnly);
    } else {
        rows->addLayout(second);
        first->addStretch();
        first->addWidget(addChip("owned", "owned>0", tr("Owned"), icon("check")));
        second->addWidget(m_set);
    }
    second->addWidget(m_more);
    m_morePanel = makeMorePanel(isCompact);
    for (QToolButton* chip : isCompact ? findChildren<QToolButton*>(Qt::FindDirectChildrenOnly) : QList<QToolButton*>())
        chip->setStyleSheet("padding-left: 4px; padding-right: 4px;");

    connect(m_more, &QToolButton::clicked, this, [this] {
        m_morePanel->adjustSize();
        m_morePanel->move(m_more->mapToGlobal(m_more->rect().bottomRight()) + QPoint(-m_morePanel->width(), 6));
        m_morePanel->show();
        m_limits.first().box->setFocus();
        announce();
    });
    connect(m_set, &QComboBox::currentIndexChanged, this, &FilterBar::announce);
    workspace.onChange(Subject::Cards | Subject::Sets, this, [this] { listSets(); });
    listSets();
}

QToolButton* FilterBar::addChip(const QString& group, const QString& term, const QString& text, const QIcon& chipIcon)
{
    QToolButton* button = makeChip("filter " + term, text);
    button->setIcon(chipIcon);
    button->setToolButtonStyle(chipIcon.isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(text);
    button->setToolTip(text);
    connect(button, &QToolButton::toggled, this, &FilterBar::announce);
    m_chips.append({button, group, term});
    return button;
}

void FilterBar::addMainChips(QBoxLayout& races, QBoxLayout& kinds, bool isCompact)
{
    const auto add = [&](QBoxLayout& row, const QString& key, const QString& id, const QString& text,
                         const QColor& colour) {
        QToolButton* chip = addChip(key, key + u':' + id, text, icon(id, colour));
        if (isCompact)
            chip->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row.addWidget(chip);
    };
    const int gap = isCompact ? 5 : 10;
    for (const Race race : allRaces)
        add(races, "race", idOf(race), nameOf(race), colourOf(race));
    add(races, "race", "neutral", nameOf(Race::None), {});
    races.addSpacing(gap);
    for (const Terrain terrain : allTerrains)
        add(races, "terrain", idOf(terrain), nameOf(terrain), colourOf(terrain));
    races.addSpacing(gap);
    for (const Kind kind : allKinds)
        add(kinds, "kind", idOf(kind), pluralNameOf(kind), {});
}

QWidget* FilterBar::makeMorePanel(bool isCompact)
{
    QFrame* panel = makePanel();
    panel->setParent(this, Qt::Popup);
    panel->setObjectName("moreFiltersPanel");
    auto* grid = new QGridLayout(panel);
    grid->addWidget(makeLabel(tr("At least"), TextRole::Muted), 0, 1);
    grid->addWidget(makeLabel(tr("At most"), TextRole::Muted), 0, 2);
    for (const Field field : numberFields) {
        const int row = grid->rowCount();
        grid->addWidget(makeLabel(nameOf(field)), row, 0);
        grid->addWidget(makeLimit(field, true), row, 1);
        grid->addWidget(makeLimit(field, false), row, 2);
    }
    const auto addRow = [&](const QString& label, const QList<QWidget*>& widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget);
        row->addStretch();
        grid->addWidget(makeLabel(label), grid->rowCount(), 0);
        grid->addLayout(row, grid->rowCount() - 1, 1, 1, 2);
    };
    QList<QWidget*> applies;
    for (const Applies value : allApplies)
        applies << addChip("applies", "applies:" + idOf(value), nameOf(value));
    addRow(nameOf(Field::Applies), applies);
    addRow(tr("Picture"),
           {addChip("picture", "has:picture", tr("With")), addChip("picture", "-has:picture", tr("Without"))});
    addRow(tr("Ability text"), {addChip("text", "has:text", tr("With")), addChip("text", "-has:text", tr("Without"))});
    QList<QWidget*> collection{addChip("owned", "owned=0", tr("Missing"))};
    if (isCompact)
        collection.prepend(addChip("owned", "owned>0", tr("Owned")));
    addRow(tr("Collection"), collection);
    if (isCompact)
        addRow(nameOf(Field::Set), {m_set});
    return panel;
}

QSpinBox* FilterBar::makeLimit(Field field, bool isLowest)
{
    auto* box = new QSpinBox;
    const QString comparison = idOf(field) + (isLowest ? ">=" : "<=");
    box->setObjectName("filter " + comparison);
    box->setAccessibleName(fill(isLowest ? tr("%1, at least") : tr("%1, at most"), nameOf(field)));
    // The lowest value stands for no limit.
    const Bounds bounds = boundsOf(Kind::Unit, field);
    box->setRange(bounds.lowest - 1, bounds.highest);
    box->setSpecialValueText(tr("any"));
    box->setValue(box->minimum());
    connect(box, &QSpinBox::valueChanged, this, &FilterBar::announce);
    m_limits.append({box, comparison});
    return box;
}

void FilterBar::listSets()
{
    const QVariant chosen = m_set->currentData();
    {
        const QSignalBlocker quiet(m_set);
        m_set->clear();
        m_set->addItem(tr("All sets"));
        for (const CardSet& set : m_workspace.catalogue().sets()) {
            if (!set.hidden)
                m_set->addItem(labelOfSet(set.name), set.name);
        }
        m_set->addItem(labelOfSet({}), QString(""));
        m_set->setCurrentIndex(chosen.isValid() ? std::max(0, m_set->findData(chosen)) : 0);
    }
    if (m_set->currentData() != chosen)
        announce();
}

void FilterBar::announce()
{
    const auto isSetInPanel = [this](const Chip& chip) {
        return chip.button->isChecked() && m_morePanel->isAncestorOf(chip.button);
    };
    const auto isSet = [](const Limit& limit) { return limit.box->value() > limit.box->minimum(); };
    m_more->setChecked(std::ranges::any_of(m_chips, isSetInPanel) || std::ranges::any_of(m_limits, isSet) ||
                       (m_set->currentIndex() > 0 && m_morePanel->isAncestorOf(m_set)));
    emit changed();
}

QString FilterBar::queryText() const
{
    QMap<QString, QStringList> groups;
    for (const Chip& chip : m_chips) {
        if (chip.button->isChecked())
            groups[chip.group] << chip.term;
    }
    QStringList terms;
    for (const QStringList& group : std::as_const(groups))
        terms << u'(' + group.join(" or ") + u')';
    for (const auto& [box, comparison] : m_limits) {
        if (box->value() > box->minimum())
            terms << comparison + QString::number(box->value());
    }
    if (m_set->currentIndex() > 0)
        terms << "set=" + quotedForQuery(m_set->currentData().toString());
    return terms.join(u' ');
}

void FilterBar::showOnlySet(const QString& name)
{
    restoreState({{"set", name}});
}

QVariantMap FilterBar::saveState() const
{
    QVariantMap state;
    for (const Chip& chip : m_chips) {
        if (chip.button->isChecked())
            state.insert(chip.term, true);
    }
    for (const auto& [box, comparison] : m_limits) {
        if (box->value() > box->minimum())
            state.insert(comparison, box->value());
    }
    if (m_set->currentIndex() > 0)
        state.insert("set", m_set->currentData());
    return state;
}

void FilterBar::restoreState(const QVariantMap& state)
{
    {
        const QSignalBlocker quiet(this);
        for (const Chip& chip : std::as_const(m_chips))
            chip.button->setChecked(state.contains(chip.term));
        for (const auto& [box, comparison] : std::as_const(m_limits))
            box->setValue(state.value(comparison, box->minimum()).toInt());
        m_set->setCurrentIndex(state.contains("set") ? std::max(0, m_set->findData(state["set"].toString())) : 0);
    }
    emit changed();
}

} // namespace everzone
