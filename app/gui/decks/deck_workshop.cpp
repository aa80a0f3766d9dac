#include "app/gui/decks/deck_workshop.h"

#include "app/gui/decks/deck_actions.h"
#include "app/gui/decks/list/deck_column.h"
#include "app/gui/decks/panels/armies_panel.h"
#include "app/gui/decks/panels/hand_panel.h"
#include "app/gui/decks/panels/history_panel.h"
#include "app/gui/decks/panels/legality_panel.h"
#include "app/gui/decks/panels/missing_panel.h"
#include "app/gui/decks/panels/notes_panel.h"
#include "app/gui/decks/panels/odds_panel.h"
#include "app/gui/decks/panels/pool_panel.h"
#include "app/gui/decks/panels/shape_panel.h"
#include "app/gui/lab/live_line.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/last_deck.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace everzone {
namespace {

/// A panel that lays out its contents apart from the window. With an ordinary layout, each changed label would have
/// the whole window measured again, which took a third of an edit's time.
class Column : public QFrame {
public:
    /// The first widget takes the spare height.
    Column(const QList<QWidget*>& widgets, const QMargins& margins, int leastWidth) : m_contents(new QWidget(this))
    {
        constexpr int leastHeight = 420;
        setProperty("role", "panel");
        setMinimumSize(leastWidth, leastHeight);
        auto* layout = new QVBoxLayout(m_contents);
        layout->setContentsMargins(margins);
        layout->setSpacing(4);
        for (QWidget* widget : widgets)
            layout->addWidget(widget, widget == widgets.first() ? 1 : 0);
    }

protected:
    void resizeEvent(QResizeEvent*) override { m_contents->setGeometry(contentsRect()); }

private:
    QWidget* m_contents;
};

} // namespace

DeckWorkshop::DeckWorkshop(Workspace& workspace, DeckActions& actions, QAction* backToShelf)
    : m_deck(new OpenDeck(workspace, this)),
      m_name(new QLineEdit),
      m_tools(new QTabWidget),
      m_pool(new PoolPanel(*m_deck)),
      m_column(new DeckColumn(*m_deck)),
      m_liveLine(new LiveLine(workspace))
{
    setObjectName("deck-workshop");
    m_menuActions = m_column->menuActions() << nullptr;
    setFocusProxy(m_column);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->setSpacing(8);
    layout->addLayout(makeHeader(actions, backToShelf));
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns, 1);
    columns->addWidget(makeTools(), 49);
    columns->addWidget(makeDeckSide(actions), 40);
    columns->addWidget(makeVerdictSide(actions), 28);

    connect(m_column, &DeckColumn::slotChosen, this, &DeckWorkshop::choose);
    connect(m_deck, &OpenDeck::changed, this, &DeckWorkshop::showName);
}

QLayout* DeckWorkshop::makeHeader(DeckActions& actions, QAction* backToShelf)
{
    m_name->setObjectName("deck-name");
    m_name->setAccessibleName(tr("The deck's name"));
    m_name->setMaxLength(limits::nameLength);
    m_name->setStyleSheet(fill("QLineEdit { font-size: 14pt; font-weight: 600; padding: 2px 4px } "
                               "QLineEdit:!focus { background: transparent; border-color: transparent } "
                               "QLineEdit:!focus:hover { border-color: %1 }",
                               colours().border.name()));
    connect(m_name, &QLineEdit::editingFinished, this, &DeckWorkshop::saveName);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(makeToolButton(backToShelf, true));
    row->addWidget(m_name, 1);
    row->addWidget(makeCompleteButton());
    for (QAction* action : {actions.advice, actions.exportDeck, actions.manyGoldfish})
        row->addWidget(makeToolButton(action, true));
    row->addSpacing(4);
    row->addWidget(makeActionButton(actions.goldfish, "goldfish"));
    row->addWidget(makeMenuButton(makeAction(this, "more-deck-actions", tr("More"), "more", {}, {}),
                                  {actions.play, actions.rename, actions.duplicate, actions.remove}));
    return row;
}

QWidget* DeckWorkshop::makeCompleteButton()
{
    const QList entries{makeAction(this, "complete-deck", tr("Complete from all cards"), "magic", Qt::CTRL | Qt::Key_L,
                                   [this] { m_deck->complete(false); }),
                        makeAction(this, "complete-from-owned", tr("Complete from cards I own"), "cards",
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { m_deck->complete(true); })};
    m_menuActions << entries;
    return makeMenuButton(makeAction(this, "complete", tr("Complete"), "magic", {}, {}), entries, true);
}

QWidget* DeckWorkshop::makeTools()
{
    auto* odds = new OddsPanel(*m_deck);
    auto* hand = new HandPanel(*m_deck);
    auto* missing = new MissingPanel(*m_deck);
    auto* history = new HistoryPanel(*m_deck);
    connect(m_column, &DeckColumn::selectionChanged, odds, &OddsPanel::setSelection);
    m_menuActions << m_pool->maybeAction() << hand->handActions() << missing->copyAction() << history->versionActions();

    m_tools->setObjectName("deck-tools");
    m_tools->setAccessibleName(tr("Tools"));
    m_tools->tabBar()->setAccessibleName(tr("Tools"));
    m_tools->setStyleSheet("QTabWidget::pane { padding-top: 8px } QTabBar::tab { padding: 6px 8px }");
    const std::initializer_list<std::tuple<const char*, QString, QWidget*>> tools{
        {"pool", tr("Cards"), m_pool},
        {"armies", tr("Armies"), new ArmiesPanel(*m_deck)},
        {"odds", tr("Odds"), odds},
        {"hand", tr("Hand"), hand},
        {"missing", tr("Missing"), missing},
        {"history", tr("History"), history},
        {"notes", tr("Notes"), new NotesPanel(*m_deck)}};
    auto* menu = new QMenu(tr("Tools"), this);
    for (const auto& [id, title, panel] : tools) {
        const int index = m_tools->addTab(panel, title);
        QAction* action =
            makeAction(this, QString("deck-tool-") + id, title, {}, QKeySequence(fill("Alt+%1", index + 1)),
                       [this, index] { m_tools->setCurrentIndex(index); });
        m_tools->setTabToolTip(index, action->toolTip());
        menu->addAction(action);
    }
    m_menuActions << menu->menuAction();
    return new Column({m_tools}, {10, 4, 10, 10}, 410);
}

QWidget* DeckWorkshop::makeDeckSide(DeckActions& actions)
{
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: " + colours().border.name());
    auto* searches = new QWidget;
    auto* row = new QHBoxLayout(searches);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeToolButton(actions.bestDeck, true));
    row->addStretch();
    row->addWidget(makeToolButton(actions.bestReply, true));
    return new Column({m_column, rule, m_liveLine, searches}, {8, 8, 8, 6}, 280);
}

QWidget* DeckWorkshop::makeVerdictSide(DeckActions& actions)
{
    auto* legality = new LegalityPanel(*m_deck, actions.editFormats);
    connect(legality, &LegalityPanel::linesWanted, m_column, &DeckColumn::showLines);
    connect(legality, &LegalityPanel::kindWanted, this, [this](Kind kind) { choose(kind); });
    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->setSpacing(14);
    layout->addWidget(legality);
    layout->addWidget(new ShapePanel(*m_deck), 1);
    auto* scroller = new QScrollArea;
    scroller->setObjectName("deck-verdict-side");
    scroller->setAccessibleName(tr("Legality and statistics"));
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(contents);
    contents->setAutoFillBackground(false);
    return new Column({scroller}, {12, 12, 3, 8}, 200);
}

void DeckWorkshop::open(qint64 id)
{
    saveName();
    m_deck->open(id);
    m_liveLine->setDeck(id);
    setLastDeck(id);
}

void DeckWorkshop::showEvent(QShowEvent* /*event*/)
{
    setLastDeck(deckId());
}

void DeckWorkshop::focusSearch()
{
    m_tools->setCurrentWidget(m_pool);
    m_pool->focusSearch();
}

QVariantMap DeckWorkshop::saveState() const
{
    QVariantMap state = m_column->saveState();
    state["tool"] = m_tools->currentIndex();
    state["pool"] = m_pool->saveState();
    return state;
}

void DeckWorkshop::restoreState(const QVariantMap& state)
{
    m_column->restoreState(state);
    m_tools->setCurrentIndex(state.value("tool").toInt());
    m_pool->restoreState(state.value("pool").toMap());
}

void DeckWorkshop::showName()
{
    if (!m_name->isModified() && m_name->text() != m_deck->deck().name) {
        m_name->setText(m_deck->deck().name);
        m_name->setCursorPosition(0);
    }
    if (deckId() == 0)
        emit deckGone();
}

void DeckWorkshop::saveName()
{
    if (!m_name->isModified())
        return;
    m_name->setModified(false);
    Deck deck = m_deck->deck();
    deck.name = m_name->text().simplified();
    if (!deck.name.isEmpty())
        m_deck->save(tr("Rename the deck"), deck);
    showName();
}

void DeckWorkshop::choose(Kind kind, Terrains terrain)
{
    m_tools->setCurrentWidget(m_pool);
    m_pool->showOnly(kind, terrain);
}

} // namespace everzone
