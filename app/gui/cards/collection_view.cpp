#include "app/gui/cards/collection_view.h"

#include "app/gui/cards/editing/card_removal.h"
#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/ask_name.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/collector/card_groups.h"
#include "core/decks/deck_edits.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace everzone {
namespace {

enum Column { NameColumn, ProgressColumn, OwnedColumn, CopiesColumn };
constexpr int setNameRole = Qt::UserRole;
constexpr int shareRole = Qt::UserRole + 1;
constexpr int colourRole = Qt::UserRole + 2;

class ProgressDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(option.rect.left() + 6, option.rect.center().y() - 3, option.rect.width() - 24, 8);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colours().border);
        painter->drawRoundedRect(bar, 4, 4);
        bar.setWidth(bar.width() * index.data(shareRole).toDouble());
        painter->setBrush(index.data(colourRole).value<QColor>());
        painter->drawRoundedRect(bar, 4, 4);
        painter->restore();
    }
};

QTreeWidgetItem* makeRow(const QString& label, const QString& set, const CollectionCount& count, const QColor& colour)
{
    const QLocale locale = currentLocale();
    auto* row = new QTreeWidgetItem(
        {label,
         {},
         fill(CollectionView::tr("%1 of %2"), locale.toString(count.owned), locale.toString(count.cards)),
         locale.toString(count.copies)});
    row->setData(NameColumn, setNameRole, set);
    row->setData(ProgressColumn, shareRole, double(count.owned) / std::max(1, count.cards));
    row->setData(ProgressColumn, colourRole, colour);
    row->setSizeHint(NameColumn, {0, 30});
    return row;
}

} // namespace

CollectionView::CollectionView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tree(new QTreeWidget), m_grouping(new QComboBox)
{
    m_tree->setObjectName("setList");
    m_tree->setAccessibleName(tr("Sets"));
    m_tree->setHeaderLabels({tr("Set"), tr("Progress"), tr("Cards owned"), tr("Copies")});
    m_tree->setItemDelegateForColumn(ProgressColumn, new ProgressDelegate(this));
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(ProgressColumn, QHeaderView::Stretch);
    m_tree->setColumnWidth(NameColumn, 290);
    m_tree->setColumnWidth(OwnedColumn, 140);
    m_tree->setColumnWidth(CopiesColumn, 80);

    auto* left = new QVBoxLayout;
    left->addLayout(makeToolbar());
    left->addWidget(m_tree, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    columns->addLayout(left, 1);
    columns->addWidget(makeBasesPanel());

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &CollectionView::updateActions);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (currentSet() && currentSet()->hidden)
            m_workspace.notify(tr("This set is hidden. Show it to see its cards."));
        else
            emit setOpened(row->data(NameColumn, setNameRole).toString());
    });
    workspace.onChange(Subject::Cards | Subject::Sets | Subject::Settings, this, [this] { refresh(); });
    updateActions();
}

QLayout* CollectionView::makeToolbar()
{
    m_hide = makeAction(this, "hideSet", tr("Hide the set"), "eye", {}, [this] { toggleHidden(); });
    m_actions = {
        makeAction(this, "newSet", tr("New set…"), "add", {}, [this] { nameSet(nullptr); }),
        makeAction(this, "renameSet", tr("Rename the set…"), "edit", Qt::Key_F2, [this] { nameSet(currentSet()); }),
        m_hide,
        makeAction(this, "deleteSetOnly", tr("Delete the set, keep its cards"), "delete", {},
                   [this] { removeSet(CardsOfRemovedSet::Kept); }),
        makeAction(this, "deleteSet", tr("Delete the set and its cards"), "delete", {},
                   [this] { removeSet(CardsOfRemovedSet::Removed); })};
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QAction* action : m_actions.mid(0, 3))
        row->addWidget(makeToolButton(action, true));
    row->addWidget(makeMenuButton(makeAction(this, "deleteSetMenu", tr("Delete the set"), "delete", {}, {}),
                                  m_actions.mid(3), true));
    row->addStretch();
    m_grouping->setObjectName("collectionGrouping");
    m_grouping->setAccessibleName(tr("Group by"));
    m_grouping->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_grouping->setMinimumContentsLength(10);
    connect(m_grouping, &QComboBox::activated, this, &CollectionView::refresh);
    row->addWidget(makeLabel(tr("Group by"), TextRole::Muted));
    row->addWidget(m_grouping);
    return row;
}

QWidget* CollectionView::makeBasesPanel()
{
    QFrame* panel = makePanel();
    panel->setFixedWidth(296);
    auto* rows = new QVBoxLayout(panel);
    rows->setContentsMargins(14, 14, 14, 14);
    rows->setSpacing(6);
    rows->addWidget(makeLabel(tr("Default base locations"), TextRole::Heading));
    rows->addWidget(makeParagraph(tr("Every new deck starts with these three."), TextRole::Muted));
    for (const Terrain terrain : allTerrains) {
        QComboBox* box = m_bases.emplace_back(new QComboBox);
        box->setObjectName("base " + idOf(terrain));
        box->setAccessibleName(nameOf(terrain));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(tr("There is none yet"));
        rows->addSpacing(4);
        rows->addWidget(makeLabel(nameOf(terrain)));
        rows->addWidget(box);
        connect(box, &QComboBox::activated, this, &CollectionView::chooseBases);
    }
    rows->addSpacing(18);
    rows->addWidget(makeLabel(tr("Do you have the printed cards?"), TextRole::Heading));
    rows->addWidget(
        makeParagraph(tr("Enter or import them, hide the starter set, and choose your own base locations here. "
                         "A hidden set is left out of searches, but decks keep its cards."),
                      TextRole::Muted));
    rows->addStretch();
    return panel;
}

void CollectionView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void CollectionView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    updateActions();
}

void CollectionView::refresh()
{
    if (!isVisible())
        return;
    const QVariant current = m_tree->currentItem() ? m_tree->currentItem()->data(NameColumn, setNameRole) : QVariant();
    m_tree->clear();
    const FieldKey grouping = listGroupings();
    QHash<QString, std::vector<const Card*>> cardsBySet;
    if (grouping.field != Field::Race) {
        for (const Card* card : m_workspace.catalogue().cards())
            cardsBySet[card->set].push_back(card);
    }
    for (const auto& [set, total, byRace] : collectionProgress(m_workspace.catalogue())) {
        const QString label = set.hidden ? fill(tr("%1 — hidden"), labelOfSet(set.name)) : labelOfSet(set.name);
        QTreeWidgetItem* row = makeRow(label, set.name, total, set.hidden ? colours().mutedText : colours().accent);
        QFont bold = font();
        bold.setBold(!set.hidden);
        row->setFont(NameColumn, bold);
        for (const auto& [value, count] : groupCards(cardsBySet.value(set.name), grouping))
            row->addChild(makeRow(value.isEmpty() ? noValueTitle(grouping) : value.simplified(), set.name, count,
                                  colours().accent));
        for (const Race race : {Race::Numan, Race::Slurr, Race::Uthron, Race::None}) {
            if (grouping.field != Field::Race || !byRace.contains(race))
                continue;
            QTreeWidgetItem* part = makeRow(race == Race::None ? tr("Neutral cards and locations") : nameOf(race),
                                            set.name, byRace.at(race), colourOf(race));
            part->setIcon(NameColumn, icon(race == Race::None ? "neutral" : idOf(race), colourOf(race)));
            row->addChild(part);
        }
        m_tree->addTopLevelItem(row);
        row->setExpanded(!set.hidden);
        if (!m_tree->currentItem() || current == set.name)
            m_tree->setCurrentItem(row);
    }
    listBases();
    updateActions();
}

FieldKey CollectionView::listGroupings()
{
    const FieldKey chosen = m_groupings.value(m_grouping->currentIndex());
    m_groupings = QList{FieldKey{Field::Race}} + groupingFields(m_workspace.catalogue());
    m_grouping->clear();
    for (const FieldKey& key : std::as_const(m_groupings))
        m_grouping->addItem(nameOf(key));
    m_grouping->setCurrentIndex(std::max(0, int(m_groupings.indexOf(chosen))));
    return m_groupings[m_grouping->currentIndex()];
}

void CollectionView::listBases()
{
    const Catalogue& catalogue = m_workspace.catalogue();
    const auto chosen = defaultBases(catalogue, m_workspace.setting(defaultBasesSetting.toString()));
    for (qsizetype at = 0; at < m_bases.size(); ++at) {
        QComboBox* box = m_bases[at];
        const QIcon terrainIcon = icon(idOf(allTerrains[at]), colourOf(allTerrains[at]));
        box->clear();
        for (const Card* card : catalogue.cards()) {
            if (card->kind != Kind::BaseLocation || !card->terrain.testFlag(allTerrains[at]))
                continue;
            const bool isChosen = std::ranges::count(chosen, card) > 0;
            if (isChosen || !catalogue.isHidden(*card))
                box->addItem(terrainIcon, fill("%1 (%2)", card->name.shown(), card->code), card->code);
            if (isChosen)
                box->setCurrentIndex(box->count() - 1);
        }
    }
}

void CollectionView::chooseBases()
{
    QStringList codes;
    for (const QComboBox* box : std::as_const(m_bases))
        codes << box->currentData().toString();
    const QString key = defaultBasesSetting.toString();
    const Setting before{key, m_workspace.setting(key)};
    if (const Setting after{key, codes.join(u'\n')}; after != before)
        m_workspace.apply(tr("Choose the default base locations"), {.settings = {{before, after}}});
}

const CardSet* CollectionView::currentSet() const
{
    const QTreeWidgetItem* row = m_tree->currentItem();
    return row ? findSet(m_workspace.catalogue(), row->data(NameColumn, setNameRole).toString()) : nullptr;
}

void CollectionView::updateActions()
{
    for (QAction* action : actions())
        action->setEnabled(isVisible() && (action == m_actions.first() || currentSet()));
    m_hide->setText(currentSet() && currentSet()->hidden ? tr("Show the set") : tr("Hide the set"));
}

void CollectionView::nameSet(const CardSet* renamed)
{
    const std::optional<CardSet> before = renamed ? std::optional(*renamed) : std::nullopt;
    CardSet after = before.value_or(CardSet());
    QString prompt = tr("The set's name:");
    for (std::optional<QString> typed = after.name;;) {
        typed = askName(this, before ? tr("Rename the set") : tr("New set"), prompt, *typed);
        if (!typed)
            return;
        const Result<QString> name = freeSetName(m_workspace.catalogue(), *typed, after.name);
        if (name && *name == after.name)
            return;
        if (name) {
            after.name = *name;
            break;
        }
        prompt = name.error().message;
    }
    m_workspace.apply(fill(before ? tr("Rename the set to %1") : tr("Make the set %1"), after.name),
                      {.sets = {{before, after}}});
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row) {
        if (m_tree->topLevelItem(row)->data(NameColumn, setNameRole) == after.name)
            m_tree->setCurrentItem(m_tree->topLevelItem(row));
    }
}

void CollectionView::toggleHidden()
{
    const CardSet set = *currentSet();
    m_workspace.apply(fill(set.hidden ? tr("Show the set %1") : tr("Hide the set %1"), set.name),
                      {.sets = {{set, CardSet{set.name, !set.hidden}}}});
}

void CollectionView::removeSet(CardsOfRemovedSet fate)
{
    const CardSet set = *currentSet();
    const Change change{.cards = editsToEmptySet(m_workspace.catalogue(), set.name, fate),
                        .sets = {{set, std::nullopt}}};
    applyRemoval(m_workspace, fill(tr("Delete the set %1"), set.name), fill(tr("Deleted the set %1."), set.name),
                 change);
}

} // namespace everzone
