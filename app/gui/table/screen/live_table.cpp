#include "app/gui/table/screen/live_table.h"

#include "app/gui/table/board/table_view.h"
#include "app/gui/table/by_hand/by_hand_dialog.h"
#include "app/gui/table/by_hand/card_menu.h"
#include "app/gui/table/screen/prompt_bar.h"
#include "app/gui/table/screen/single_click.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/match/abilities/by_hand.h"
#include "core/match/new_match.h"

#include <QAction>
#include <QToolButton>

namespace everzone {

using Wait = MatchSession::Wait;

LiveTable::LiveTable(Workspace& workspace, QAction* leave, const QList<QAction*>& shared, Purpose purpose)
    : TableScreen(workspace, leave), m_purpose(purpose), m_job(new BackgroundJob(this))
{
    setObjectName("liveTable");
    makeActions();
    addTool(makeToolButton(m_hint, true));
    addTool(makeToolButton(m_byHand, true));
    addTool(makeToolButton(m_takeBack, true));
    QToolButton* playRest = makeToolButton(m_playRest, true);
    ignoreDoubleClicks(playRest); // Other pages have the button that starts a match in this very place.
    addTool(playRest);
    addTool(makeMenuButton(makeAction(this, "moreMatchActions", tr("More"), "more", {}, {}),
                           QList{m_concede, m_sameSeed, m_newSeed} + shared));

    m_slowThinking.setSingleShot(true);
    m_slowThinking.setInterval(200);
    connect(&m_slowThinking, &QTimer::timeout, this, &LiveTable::refresh);
    connect(promptBar(), &PromptBar::answered, this, &LiveTable::answer);
    connect(table(), &TableView::cardClicked, this,
            [this](int slot) { act([slot](MatchSession& session) { session.toggleCard(slot); }); });
    connect(table(), &TableView::otherCardClicked, this,
            [this](int seat, int slot) { act([=](MatchSession& session) { session.toggleCard(seat, slot); }); });
    connect(table(), &TableView::cardMenuRequested, this, &LiveTable::offerCardMenu);
    connect(table(), &TableView::seatClicked, this,
            [this](int seat) { act([seat](MatchSession& session) { session.pickTarget(seat); }); });
    updateActions();
}

void LiveTable::makeActions()
{
    m_hint = makeAction(this, "hint", tr("Hint"), "hint", Qt::Key_H,
                        [this] { think([](MatchSession& session, const Progress&) { session.takeHint(); }); });
    m_takeBack = makeAction(this, "takeBack", tr("Take back"), "undo", Qt::Key_Backspace, [this] { takeBack(); });
    // On the Play page it is the Edit menu that has this key; a trial has no menu.
    if (m_purpose == Purpose::Trial)
        m_takeBack->setShortcuts({Qt::Key_Backspace, QKeySequence::Undo});
    m_byHand =
        makeAction(this, "byHand", tr("Apply a card's text by hand…"), "edit", Qt::Key_M, [this] { askByHand(); });
    m_byHand->setIconText(tr("By hand"));
    m_concede = makeAction(this, "concede", tr("Concede the match"), "retreat", {},
                           [this] { workspace().check(actByHand(concession(m_session->state()))); });
    m_playRest = makeAction(this, "playTheRest", tr("Play the rest for me"), "fast-forward", Qt::CTRL | Qt::Key_End,
                            [this] { think(&MatchSession::playTheRest); });
    m_playRest->setIconText(tr("Play the rest"));
    m_sameSeed = makeAction(this, "sameSeed", tr("Again with the same seed"), "refresh", Qt::CTRL | Qt::Key_R,
                            [this] { playAgain(m_stored.match.seed); });
    m_newSeed = makeAction(this, "newSeed", tr("Again with a new shuffle"), "dice", Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                           [this] { playAgain(freshSeed()); });
    m_keyActions = {
        makeAction(this, "defaultAnswer", tr("Confirm"), {}, {}, [this] { promptBar()->giveDefaultAnswer(); }),
        makeAction(this, "otherAnswer", tr("Give the other answer"), {}, Qt::SHIFT | Qt::Key_Return,
                   [this] { promptBar()->giveOtherAnswer(); }),
        makeAction(this, "nextCard", tr("Next card (Space picks it)"), {}, Qt::Key_Right,
                   [this] { table()->moveFocus(1); }),
        makeAction(this, "previousCard", tr("Previous card"), {}, Qt::Key_Left, [this] { table()->moveFocus(-1); })};
    m_keyActions[0]->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    for (QAction* answering : m_keyActions.first(2))
        answering->setAutoRepeat(false);
}

QList<QAction*> LiveTable::menuActions() const
{
    return m_keyActions +
           QList<QAction*>{nullptr, m_hint, m_byHand, m_takeBack, m_playRest, m_concede, m_sameSeed, m_newSeed};
}

bool LiveTable::open(StoredMatch stored)
{
    auto session = MatchSession::of(withPictures(stored.match));
    if (!session)
        return workspace().check(session.error());
    if (!m_session || stored.id != m_stored.id)
        putAway();
    m_job->cancel();
    m_stored = std::move(stored);
    m_session = *std::move(session);
    if (m_stored.id == 0) {
        m_stored.id = newId();
        store();
    }
    refresh();
    goOn();
    return true;
}

void LiveTable::putAway()
{
    m_job->cancel();
    m_slowThinking.stop();
    if (m_session && !m_session->canTakeBack() && m_session->state().turnsPlayed() == 0)
        workspace().check(workspace().records().discardMatch(m_stored.id));
    m_session.reset();
    table()->clear();
    updateActions();
}

bool LiveTable::isThinking() const
{
    return m_job->isRunning();
}

void LiveTable::act(const std::function<void(MatchSession&)>& action)
{
    if (!m_session || isThinking())
        return;
    action(*m_session);
    goOn();
}

void LiveTable::think(const std::function<void(MatchSession&, const Progress&)>& work)
{
    m_slowThinking.start();
    m_job->start(
        [before = *m_session, work](Progress& progress) {
            MatchSession session = before;
            work(session, progress);
            return session;
        },
        [this](MatchSession session) {
            m_session = std::move(session);
            goOn();
        });
}

void LiveTable::answer(const QString& id)
{
    table()->setFocus();
    if (id == u"review")
        emit reviewRequested(Match(m_stored.match));
    else if (id == u"againSameSeed")
        m_sameSeed->trigger();
    else if (id == u"again")
        m_newSeed->trigger();
    else
        act([&id](MatchSession& session) { session.answer(id); });
}

void LiveTable::takeBack()
{
    m_job->cancel();
    table()->setFocus();
    act(&MatchSession::takeBack);
}

Status LiveTable::actByHand(const engine::Move& move)
{
    Status status;
    act([&](MatchSession& session) { status = session.actByHand(move); });
    return status;
}

void LiveTable::askByHand()
{
    const auto position = replay(m_session->match());
    if (isThinking() || !position)
        return;
    auto* dialog = new ByHandDialog(this, m_session->match(), *position,
                                    [this](const engine::Move& move) { return actByHand(move); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void LiveTable::offerCardMenu(int seat, int slot, const QPoint& onScreen)
{
    if (!m_session || isThinking() || !m_session->canActByHand())
        return;
    const std::vector<SceneCard> cards = m_session->scene().seats[seat].cards;
    if (const auto card = std::ranges::find(cards, slot, &SceneCard::slot); card != cards.end())
        showCardMenu(this, onScreen, m_session->state(), seat, *card,
                     [this](const engine::Move& move) { workspace().check(actByHand(move)); });
}

void LiveTable::playAgain(std::optional<engine::Seed> seed)
{
    StoredMatch again{0, m_stored.match, m_stored.deckIds};
    again.match.moves.clear();
    again.match.seed = seed;
    open(std::move(again));
}

void LiveTable::goOn()
{
    m_slowThinking.stop();
    if (m_session->match().moves != m_stored.match.moves)
        store();
    if (m_session->wait() == Wait::Bots)
        think(&MatchSession::runBots);
    else
        refresh();
}

void LiveTable::store()
{
    m_stored.match = m_session->match();
    if (m_purpose == Purpose::Trial)
        return;
    m_stored.playedAt = QDateTime::currentDateTime();
    workspace().check(workspace().records().saveMatch(m_stored));
}

void LiveTable::refresh()
{
    Prompt prompt = isThinking() ? Prompt{tr("Thinking…")} : m_session->prompt();
    if (m_session->wait() == Wait::Nothing) {
        if (const auto seed = m_session->match().seed)
            prompt.remark += u' ' + fill(tr("Seed %1."), *seed);
        prompt.enterAnswers = false;
        prompt.answers = {
            {"review", tr("Review")}, {"againSameSeed", tr("Same seed again")}, {"again", tr("Play again"), true}};
        if (m_purpose == Purpose::Trial) // A new shuffle would bury the card that is being tried.
            prompt.answers = {{"againSameSeed", tr("Try again"), true}};
    }
    const Scene scene = m_session->scene();
    present(m_session->match(), scene, prompt, workspace().deck(m_stored.deckIds.value(scene.viewpoint.seat)));
    updateActions();
}

void LiveTable::updateActions()
{
    for (QAction* action : actions())
        action->setVisible(m_session.has_value());
    m_hint->setEnabled(m_session && m_session->wait() == Wait::Decision);
    for (QAction* action : {m_byHand, m_concede})
        action->setEnabled(m_session && m_session->canActByHand());
    m_takeBack->setEnabled(m_session && m_session->canTakeBack());
    m_playRest->setEnabled(m_session && m_session->wait() != Wait::Nothing);
}

} // namespace everzone
