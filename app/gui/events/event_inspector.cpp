#include "app/gui/events/event_inspector.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_sections.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace everzone {
namespace {

/// Its first column takes the room; the others hold figures.
QTreeWidget* makeTree(const QString& name, const QString& accessibleName, const QStringList& headings)
{
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setAccessibleName(accessibleName);
    tree->setHeaderLabels(headings);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->header()->setStretchLastSection(false);
    tree->header()->setMinimumSectionSize(48);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return tree;
}

QTreeWidgetItem* makeRow(const QStringList& cells)
{
    auto* row = new QTreeWidgetItem(cells);
    row->setToolTip(0, cells.first());
    row->setSizeHint(0, {0, QFontMetrics(QFont()).height() + 4});
    for (int column = 1; column < cells.size(); ++column)
        row->setData(column, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
    return row;
}

QTreeWidgetItem* addGroup(QTreeWidget* tree, const QIcon& mark, const QStringList& cells)
{
    QTreeWidgetItem* group = makeRow(cells);
    QFont bold = tree->font();
    bold.setBold(true);
    for (int column = 0; column < cells.size(); ++column)
        group->setFont(column, bold);
    group->setIcon(0, mark);
    group->setSizeHint(0, {0, tree->fontMetrics().height() + 12});
    tree->addTopLevelItem(group);
    group->setExpanded(true);
    return group;
}

QWidget* makeTab(const QWidgetList& widgets)
{
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 10, 0, 0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return tab;
}

} // namespace

EventInspector::EventInspector()
    : m_player(makeParagraph({}, TextRole::Title)),
      m_origin(makeParagraph({}, TextRole::Muted)),
      m_verdict(makeParagraph({})),
      m_repeat(makeParagraph({}, TextRole::Warning)),
      m_mends(new QPlainTextEdit),
      m_cards(makeTree("listCards", tr("Cards of the list"), {tr("Card"), tr("Copies")})),
      m_breakdown(makeTree("breakdown", tr("Breakdown"), {tr("Race and leader"), tr("Players"), "%"}))
{
    setObjectName("eventInspector");
    setAccessibleName(tr("Details"));
    m_verdict->setObjectName("listVerdict");
    m_mends->setObjectName("listMends");
    m_mends->setAccessibleName(tr("Corrections"));
    m_mends->setReadOnly(true);
    m_mends->setFixedHeight(5 * fontMetrics().lineSpacing() + 20);
    m_cards->setHeaderHidden(true);
    addTab(makeTab({m_player, m_origin, m_verdict, m_repeat, m_mends, m_cards}), tr("List"));
    addTab(makeTab({m_breakdown, makeParagraph(tr("Each player counts once, with their last list."), TextRole::Muted)}),
           tr("Breakdown"));
}

void EventInspector::showEntry(const RosterEntry* entry, const QStringList& mends)
{
    constexpr int longestReason = 300;
    m_cards->clear();
    m_player->setText(entry ? entry->shownPlayer() : QString());
    m_mends->setVisible(!mends.isEmpty());
    m_mends->setPlainText((QStringList{tr("Corrections")} + mends).join("\n• "));
    m_verdict->setVisible(entry);
    m_repeat->setVisible(entry && entry->listsOfPlayer > 1);
    if (!entry) {
        m_origin->setText(tr("Choose a list to see its cards and its verdict."));
        return;
    }
    QStringList origin{entry->list.deckName, entry->list.source};
    origin.removeAll(QString());
    m_origin->setText(origin.isEmpty() ? tr("Pasted") : origin.join(" · "));
    QStringList verdict{nameOf(entry->verdict)};
    if (entry->verdict == Verdict::Legal)
        verdict.first() += " · " + tr("%n card(s)", nullptr, entry->size);
    for (const QString& reason : entry->reasons())
        verdict += "• " + (reason.size() > longestReason ? reason.left(longestReason) + "…" : reason);
    m_verdict->setText(verdict.join('\n'));
    setTextRole(m_verdict, entry->verdict == Verdict::Legal ? TextRole::Good : TextRole::Bad);
    m_repeat->setText(fill(tr("%1 from this player. Remove those that don't count."), entry->repeatNote()));

    const Catalogue cards = entry->list.catalogue();
    for (const DeckSection& section : deckSections(entry->list.lines, cards)) {
        QTreeWidgetItem* group =
            addGroup(m_cards, icon(section.kind ? idOf(*section.kind) : "warning", colours().mutedText),
                     {section.title, QString::number(section.count)});
        for (const DeckEntry& card : section.entries)
            group->addChild(makeRow({card.name, QString::number(card.line.count)}));
    }
}

void EventInspector::showPlayerWithoutList(const QString& name)
{
    showEntry(nullptr);
    m_player->setText(name);
    m_origin->setText(tr("No list yet. They are paired all the same, and one can be attached at any time."));
}

void EventInspector::showBreakdown(const Roster& roster)
{
    m_breakdown->clear();
    for (const RaceShare& race : breakdownOf(roster)) {
        QTreeWidgetItem* group =
            addGroup(m_breakdown, icon(idOf(race.race), colourOf(race.race)),
                     {nameOf(race.race), QString::number(race.players), fill("%1%", race.percent)});
        for (const auto& [leader, players, percent] : race.leaders)
            group->addChild(makeRow({leader, QString::number(players), fill("%1%", percent)}));
    }
}

} // namespace everzone
