#include "app/gui/decks/list/deck_column.h"

#include "app/gui/decks/list/deck_row_delegate.h"
#include "app/gui/decks/list/deck_view.h"
#include "app/gui/decks/panels/legality_panel.h"
#include "app/gui/decks/parts/card_name_box.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace everzone {

DeckColumn::DeckColumn(OpenDeck& deck)
    : DeckPanel(deck),
      m_slots(new DeckView("deck-slots", tr("Leader and battle deck"), deck)),
      m_list(new DeckView("deck-list", tr("Cards in the deck"), deck)),
      m_quickAdd(new CardNameBox("quick-add", tr("Add: 3 and a name, then Enter"),
                                 [&deck](const QString& text) {
                                     return readQuickAdd(text, deck.finder(), [&deck](const Card& card) {
                                         return (deck.suits(card) && !deck.catalogue().isHidden(card)) ||
                                                countOf(deck.deck().lines, card.code) > 0;
                                     });
                                 })),
      m_size(makeLabel({}, TextRole::Heading)),
      m_groupings(new QActionGroup(this))
{
    m_size->setObjectName("deck-size");
    m_size->setToolTip(tr("The cards that count, and the least that the format asks"));
    m_slots->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_slots->setFixedHeight(DeckRowDelegate::leaderHeight + 2 * DeckRowDelegate::locationHeight + 1);
    m_list->setHint(tr("Double-click a card in the pool or drag it here. Or type part of its name above.\n\n"
                       "“Complete” fills the deck for you."));
    makeLineActions();
    setFocusProxy(m_quickAdd);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addWidget(m_slots);
    layout->addLayout(makeToolRow());
    layout->addWidget(m_list, 1);

    watch(m_slots);
    watch(m_list);
    connect(m_quickAdd, &CardNameBox::picked, this, [&deck](const QString& code, int copies) {
        if (const Card* card = deck.catalogue().find(code))
            deck.add({card}, copies);
    });
    connect(&deck, &OpenDeck::cardAdded, this, &DeckColumn::revealAdded);
}

void DeckColumn::makeLineActions()
{
    using Edit = std::function<void(const DeckLines&, DeckPart)>;
    const auto add = [this](const QString& name, const QString& text, const QString& iconName, Qt::Key key,
                            const Edit& edit) {
        QAction* action = makeAction(this, name, text, iconName, key, [this, edit] {
            edit(activeView()->selectedLines(), activeView()->selectedPart());
        });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setEnabled(false);
        m_lineActions << action;
        return action;
    };
    OpenDeck& deck = openDeck();
    add("add-copy", tr("One more"), "add", Qt::Key_Plus, [&deck](const DeckLines& lines, DeckPart part) {
        deck.change(lines, 1, part);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add("remove-copy", tr("One fewer"), "remove", Qt::Key_Minus,
        [&deck](const DeckLines& lines, DeckPart part) { deck.change(lines, -1, part); });
    add("remove-line", tr("Remove all copies"), "close", Qt::Key_Delete,
        [&deck](const DeckLines& lines, DeckPart part) { deck.remove(lines, part); });
    m_move = add("move-line", tr("Move to the maybe list"), "help", Qt::Key_M,
                 [&deck](const DeckLines& lines, DeckPart part) { deck.move(lines, part); });
}

QLayout* DeckColumn::makeToolRow()
{
    m_focusQuickAdd = makeAction(this, "focus-quick-add", tr("Add a card by name"), "add", Qt::CTRL | Qt::Key_K,
                                 [this] { m_quickAdd->setFocus(); });
    m_stacks = makeAction(this, "show-stacks", tr("Show as stacks of cards"), "grid", {}, {});
    m_stacks->setCheckable(true);
    connect(m_stacks, &QAction::toggled, m_list, &DeckView::setStacked);
    const std::initializer_list<std::pair<const char*, QString>> groupings{
        {"group-by-kind", tr("Group by kind")},       {"group-by-resources", tr("Group by resources")},
        {"group-by-terrain", tr("Group by terrain")}, {"group-by-types", tr("Group by types")},
        {"group-by-rarity", tr("Group by rarity")},   {"group-by-artist", tr("Group by artist")}};
    for (const auto& [name, text] : groupings)
        m_groupings->addAction(makeAction(this, name, text, {}, {}, [this] { invalidate(); }))->setCheckable(true);
    m_groupings->actions().constFirst()->setChecked(true);

    QToolButton* group =
        makeMenuButton(makeAction(this, "group-by", tr("Group the cards"), "list", {}, {}), m_groupings->actions());
    auto* row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(2);
    row->addWidget(m_quickAdd, 1);
    row->addSpacing(6);
    row->addWidget(m_size);
    row->addSpacing(4);
    row->addWidget(group);
    row->addWidget(makeToolButton(m_stacks));
    return row;
}

void DeckColumn::watch(DeckView* view)
{
    connect(view, &DeckView::selectionEdited, this, [this, view] { followSelection(view); });
    connect(view, &DeckView::slotChosen, this, &DeckColumn::slotChosen);
    connect(view, &DeckView::menuWanted, this, &DeckColumn::showMenu);
}

QList<QAction*> DeckColumn::menuActions() const
{
    return QList{m_focusQuickAdd} + m_lineActions + QList<QAction*>{nullptr, m_stacks} + m_groupings->actions();
}

QVariantMap DeckColumn::saveState() const
{
    return {{"stacks", m_stacks->isChecked()}, {"grouping", m_groupings->checkedAction()->objectName()}};
}

void DeckColumn::restoreState(const QVariantMap& state)
{
    m_stacks->setChecked(state.value("stacks").toBool());
    for (QAction* grouping : m_groupings->actions()) {
        if (grouping->objectName() == state.value("grouping").toString())
            grouping->setChecked(true);
    }
    invalidate();
}

void DeckColumn::showLines(const DeckLines& lines)
{
    // With the keyboard in neither view, both keep their selection.
    m_quickAdd->setFocus();
    const bool isInSlots = m_slots->selectLines(lines, DeckPart::Main);
    if (m_list->selectLines(lines, DeckPart::Main))
        m_list->setFocus();
    else if (isInSlots)
        m_slots->setFocus();
}

void DeckColumn::refresh()
{
    const OpenDeck& deck = openDeck();
    m_slots->setRows(slotRows(deck));
    m_list->setRows(listRows(deck, Grouping(m_groupings->actions().indexOf(m_groupings->checkedAction()))));
    m_size->setText(fill("%1/%2", deckSize(deck.deck(), deck.catalogue(), deck.format()), deck.format().minimumCards));
}

DeckView* DeckColumn::activeView() const
{
    return m_slots->hasFocus() || m_list->selectedLines().isEmpty() ? m_slots : m_list;
}

void DeckColumn::followSelection(DeckView* view)
{
    if (view->hasFocus() && view->selectionModel()->hasSelection())
        (view == m_list ? m_slots : m_list)->clearSelection();
    const bool hasLines = !activeView()->selectedLines().isEmpty();
    for (QAction* action : std::as_const(m_lineActions))
        action->setEnabled(hasLines);
    const bool isMaybe = activeView()->selectedPart() == DeckPart::Maybe;
    m_move->setText(isMaybe ? tr("Move into the deck") : tr("Move to the maybe list"));
    emit selectionChanged(m_list->selectedPart() == DeckPart::Maybe ? DeckLines() : m_list->selectedLines());
}

void DeckColumn::showMenu(const QPoint& position)
{
    OpenDeck& deck = openDeck();
    const DeckLines lines = activeView()->selectedLines();
    auto* menu = new QMenu(this);
    menu->setObjectName("line-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Card* card = lines.size() == 1 ? deck.catalogue().find(lines.first().code) : nullptr;
    if (lines.size() == 1 && !card && activeView()->selectedPart() == DeckPart::Main) {
        addFixes(*menu, fixesForUnknown(lines.first(), deck.deck(), deck.finder()), deck);
        menu->addSeparator();
    }
    menu->addActions(m_lineActions);
    if (card) {
        menu->addSeparator();
        menu->addAction(icon("cards"), tr("Show on the Cards page"), this, [&deck, code = card->code] {
            deck.workspace().navigator().go({.place = Destination::Place::Cards, .text = code});
        });
    }
    menu->popup(position);
}

void DeckColumn::revealAdded(const QString& code, DeckPart part)
{
    m_slots->clearSelection();
    m_list->selectLines({{code}}, part);
}

} // namespace everzone
