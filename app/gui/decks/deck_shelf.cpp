#include "app/gui/decks/deck_shelf.h"

#include "app/gui/decks/deck_actions.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_search.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace everzone {
namespace {

enum View { Tiles, NoDecks, NoneFound };

} // namespace

DeckShelf::DeckShelf(Workspace& workspace, DeckActions& actions)
    : m_workspace(workspace),
      m_actions(actions),
      m_count(makeLabel({}, TextRole::Muted)),
      m_showsPutAway(makeChip("shelf-put-away", {})),
      m_search(new QLineEdit),
      m_races(new QButtonGroup(this)),
      m_tag(new QComboBox),
      m_order(new QComboBox),
      m_views(new QStackedWidget),
      m_view(new ShelfView(workspace))
{
    setAcceptDrops(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 6, 0);
    layout->setSpacing(10);
    layout->addLayout(makeTitleRow());
    layout->addWidget(m_filters = makeFilterRow());
    layout->addWidget(m_views, 1);
    makeViews();

    connect(m_view, &ShelfView::spotChosen, this, &DeckShelf::actOn);
    connect(m_view, &ShelfView::currentDeckChanged, this, &DeckShelf::currentDeckChanged);
    workspace.onChange(Subject::Cards | Subject::Sets | Subject::Decks, this, [this] {
        if (isVisible())
            refresh();
    });
}

QLayout* DeckShelf::makeTitleRow()
{
    m_count->setObjectName("deck-count");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 20, 0);
    row->addWidget(makeLabel(tr("Your decks"), TextRole::Title));
    row->addSpacing(6);
    row->addWidget(m_count);
    row->addWidget(m_showsPutAway);
    row->addStretch();
    m_showsPutAway->setToolTip(tr("Decks made only of hidden sets. Click to show them, or to put them away again."));
    connect(m_showsPutAway, &QToolButton::toggled, this, &DeckShelf::refresh);
    for (QAction* action : {m_actions.editFormats, m_actions.paste, m_actions.importFiles})
        row->addWidget(makeToolButton(action, true));
    row->addWidget(makeActionButton(m_actions.create, "add"));
    return row;
}

QWidget* DeckShelf::makeFilterRow()
{
    m_search->setObjectName("deck-search");
    m_search->setAccessibleName(tr("Search decks"));
    m_search->setPlaceholderText(tr("Search by name, tag, note or card"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search", colours().mutedText), QLineEdit::LeadingPosition)->setText(tr("Search decks"));
    m_tag->setObjectName("deck-tag-filter");
    m_tag->setAccessibleName(tr("Tag"));
    m_tag->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tag->setMinimumContentsLength(14);
    m_order->setObjectName("deck-order");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("Newest first"), tr("By name")});

    auto* filters = new QWidget;
    auto* row = new QHBoxLayout(filters);
    row->setContentsMargins(6, 0, 20, 0);
    row->setSpacing(6);
    row->addWidget(m_search, 1);
    row->addSpacing(8);
    m_races->addButton(makeChip("shelf-all-races", tr("All races")), int(Race::None));
    for (const Race race : allRaces) {
        m_races->addButton(makeChip("shelf-" + idOf(race), nameOf(race), idOf(race)), int(race));
        m_races->button(int(race))->setIcon(icon(idOf(race), colourOf(race)));
    }
    for (QAbstractButton* chip : m_races->buttons())
        row->addWidget(chip);
    m_races->button(int(Race::None))->setChecked(true);
    row->addSpacing(8);
    row->addWidget(m_tag);
    row->addWidget(m_order);

    connect(m_search, &QLineEdit::textChanged, this, &DeckShelf::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { actOn(ShelfView::Spot::Tile, {}); });
    connect(m_races, &QButtonGroup::idClicked, this, &DeckShelf::refresh);
    connect(m_tag, &QComboBox::activated, this, &DeckShelf::refresh);
    connect(m_order, &QComboBox::activated, this, &DeckShelf::refresh);
    return filters;
}

void DeckShelf::makeViews()
{
    QPushButton* first = makePrimaryButton("first-deck", tr("Build your first deck"), "add");
    QPushButton* clear = makeButton("clear-deck-search", tr("Show all decks"));
    connect(first, &QPushButton::clicked, m_actions.create, &QAction::trigger);
    connect(clear, &QPushButton::clicked, this, &DeckShelf::clearFilters);
    m_views->addWidget(m_view);
    m_views->addWidget(makeEmptyState("decks", tr("No decks yet"),
                                      tr("Begin from a race and a leader. If you already have a deck list or a deck "
                                         "code, paste it here or drop its file."),
                                      {first}));
    m_views->addWidget(
        makeEmptyState("search", tr("No deck fits"), tr("Try fewer words, or another race or tag."), {clear}));
}

void DeckShelf::focusDeck(qint64 id)
{
    m_view->setCurrentDeck(id);
    m_view->setFocus();
}

void DeckShelf::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void DeckShelf::clearFilters()
{
    m_races->button(int(Race::None))->setChecked(true);
    m_tag->setCurrentIndex(0);
    m_search->clear();
    refresh();
}

void DeckShelf::refresh()
{
    const QList<Deck> inUse = decksInUse(m_workspace.decks(), m_workspace.catalogue());
    const int putAway = int(m_workspace.decks().size() - inUse.size());
    m_showsPutAway->setText(tr("%n put away", nullptr, putAway));
    m_showsPutAway->setVisible(putAway > 0);
    const QList<Deck>& decks = m_showsPutAway->isChecked() ? m_workspace.decks() : inUse;
    const QStringList tags = tagsOf(decks);
    const qsizetype tag = m_tag->currentIndex() > 0 ? tags.indexOf(m_tag->currentText()) : -1;
    m_tag->clear();
    m_tag->addItems(QStringList{tr("All tags")} + tags);
    m_tag->setCurrentIndex(int(tag) + 1);
    m_tag->setVisible(!tags.isEmpty());

    const QList<qint64> ids = findDecks(
        decks, m_workspace.catalogue(),
        {m_search->text(), Race(m_races->checkedId()), tags.value(tag), DeckSearch::Order(m_order->currentIndex())});
    m_view->setDecks(ids);
    m_filters->setVisible(!decks.isEmpty());
    m_views->setCurrentIndex(decks.isEmpty() ? NoDecks : ids.isEmpty() ? NoneFound : Tiles);
    const QString all = tr("%n deck(s)", nullptr, int(decks.size()));
    m_count->setText(ids.size() == decks.size() ? all : fill(tr("%1 of %2"), ids.size(), all));
}

void DeckShelf::actOn(ShelfView::Spot spot, const QPoint& position)
{
    if (currentDeck() == 0)
        return;
    if (spot == ShelfView::Spot::Tile) {
        emit deckChosen(currentDeck());
    } else if (spot == ShelfView::Spot::Menu) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({m_actions.goldfish, m_actions.manyGoldfish, m_actions.play, m_actions.exportDeck});
        menu->addSeparator();
        menu->addActions({m_actions.rename, m_actions.duplicate, m_actions.remove});
        menu->popup(position);
    } else {
        (spot == ShelfView::Spot::Goldfish ? m_actions.goldfish : m_actions.manyGoldfish)->trigger();
    }
}

void DeckShelf::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

void DeckShelf::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete && m_view->hasFocus())
        m_actions.remove->trigger();
    else if (event->key() == Qt::Key_Down && m_search->hasFocus())
        m_view->setFocus();
    else
        QWidget::keyPressEvent(event);
}

void DeckShelf::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(DeckActions::canImport(*event->mimeData()));
}

void DeckShelf::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_actions.import(*event->mimeData());
}

} // namespace everzone
