#include "app/gui/table/start/start_view.h"

#include "app/gui/table/start/deck_tiles.h"
#include "app/gui/table/start/match_list.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/workspace.h"
#include "database/errors.h"

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace everzone {

namespace {

constexpr int listedMatches = 200;

QPushButton* buttonFor(QAction* action, bool isMain)
{
    QPushButton* button = isMain ? makePrimaryButton(action->objectName() + "Button", action->text(), "play")
                                 : makeButton(action->objectName() + "Button", action->text());
    if (!isMain)
        button->setIcon(action->icon());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartView::StartView(Workspace& workspace, const QList<QAction*>& headingActions)
    : m_workspace(workspace),
      m_tiles(new DeckTiles(workspace)),
      m_matches(new MatchList),
      m_deckArea(new QStackedWidget),
      m_matchArea(new QStackedWidget)
{
    m_goldfish = makeAction(this, "playGoldfish", tr("Goldfish match"), "goldfish", Qt::CTRL | Qt::Key_G,
                            [this] { emit goldfishRequested(currentDeck()); });
    m_open = makeAction(this, "openStoredMatch", tr("Resume or review the selected match"), "history", {},
                        [this] { emit storedMatchRequested(m_matches->currentMatch()->id); });
    m_delete = makeAction(this, "deleteMatch", tr("Delete the selected match"), "delete", Qt::CTRL | Qt::Key_Delete,
                          [this] { deleteMatch(); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Play"), TextRole::Title), 1);
    for (QAction* action : headingActions)
        heading->addWidget(buttonFor(action, action == headingActions.last()));

    QPushButton* newDeck = makePrimaryButton("playNewDeck", tr("New deck"), "add");
    connect(newDeck, &QPushButton::clicked, this,
            [this] { m_workspace.navigator().go({Destination::Place::NewDeck}); });
    m_deckArea->addWidget(m_tiles);
    m_deckArea->addWidget(makeEmptyState("decks", tr("No deck to play yet"),
                                         tr("Build a deck, and try it here at once: it need not be finished."),
                                         {newDeck}));
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_deckArea, 1);
    columns->addWidget(makeMatchColumn());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(makeParagraph(
        tr("Try a deck against a goldfish, which never fights back, or set up a match with bots and friends."),
        TextRole::Muted));
    layout->addSpacing(4);
    layout->addLayout(columns, 1);
    setFocusProxy(m_tiles);

    connect(m_tiles, &DeckTiles::goldfishRequested, this, &StartView::goldfishRequested);
    connect(m_tiles, &DeckTiles::matchRequested, this, &StartView::matchRequested);
    connect(m_matches, &MatchList::currentRowChanged, this, &StartView::updateActions);
    connect(m_matches, &MatchList::activated, m_open, &QAction::trigger);
    workspace.onChange(Subject::Cards | Subject::Sets | Subject::Decks | Subject::Matches, this, [this] { reload(); });
    updateActions();
}

QWidget* StartView::makeMatchColumn()
{
    m_matches->setStyleSheet("QListWidget { background: transparent; border: none; }");
    m_matchArea->addWidget(m_matches);
    QLabel* none = makeParagraph(tr("Matches are kept here, move by move. Leave one at any time and resume it later."),
                                 TextRole::Muted);
    none->setAlignment(Qt::AlignCenter);
    m_matchArea->addWidget(none);

    m_openButton = makePrimaryButton("openStoredMatchButton", {});
    connect(m_openButton, &QPushButton::clicked, m_open, &QAction::trigger);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Your matches"), TextRole::Heading), 1);
    heading->addWidget(makeToolButton(m_delete));

    QFrame* panel = makePanel();
    panel->setFixedWidth(320);
    auto* layout = new QVBoxLayout(panel);
    layout->addLayout(heading);
    layout->addWidget(m_matchArea, 1);
    layout->addWidget(m_openButton);
    return panel;
}

qint64 StartView::currentDeck() const
{
    return m_tiles->currentDeck();
}

QList<QAction*> StartView::menuActions() const
{
    return {m_goldfish, m_open, m_delete};
}

void StartView::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void StartView::hideEvent(QHideEvent* /*event*/)
{
    updateActions();
}

void StartView::reload()
{
    if (!isVisible())
        return;
    const auto results = m_workspace.records().deckResults();
    const auto summaries = m_workspace.records().matchSummaries(listedMatches);
    if (!results || !summaries)
        m_workspace.check(results ? summaries.error() : results.error());
    m_tiles->reload(results ? *results : QHash<qint64, DeckResults>());
    m_matches->reload(summaries ? *summaries : QList<MatchSummary>());
    m_deckArea->setCurrentIndex(m_tiles->count() > 0 ? 0 : 1);
    m_matchArea->setCurrentIndex(m_matches->count() > 0 ? 0 : 1);
    updateActions();
}

void StartView::updateActions()
{
    const MatchSummary* match = m_matches->currentMatch();
    m_goldfish->setEnabled(isVisible() && currentDeck() != 0);
    m_open->setEnabled(isVisible() && match);
    m_delete->setEnabled(isVisible() && match);
    m_openButton->setVisible(match != nullptr);
    m_openButton->setText(match && match->finished ? tr("Review the match") : tr("Resume the match"));
}

void StartView::deleteMatch()
{
    Records& records = m_workspace.records();
    const qint64 id = m_matches->currentMatch()->id;
    if (const auto stored = records.match(id)) {
        if (m_workspace.check(records.deleteMatch(tr("Delete match"), *stored)))
            m_workspace.notify(tr("Match deleted."), true);
    } else if (isLockedError(stored.error()) || stored.error() == cancelledError()) {
        m_workspace.check(stored.error());
    } else { // One that cannot be read cannot be brought back either.
        m_workspace.check(records.discardMatch(id));
    }
}

} // namespace everzone
