#include "app/gui/table/play_page.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/table/rules_help.h"
#include "app/gui/table/screen/live_table.h"
#include "app/gui/table/screen/review_table.h"
#include "app/gui/table/start/setup_dialog.h"
#include "app/gui/table/start/start_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/matches/match_file.h"
#include "core/match/match_words.h"

#include <QAction>
#include <QDir>
#include <QStackedLayout>

namespace everzone {

namespace {

/// A review is remembered in the preferences, which are no place for a huge file.
constexpr qint64 rememberedReviewBytes = limits::mebibyte;

QString fileFilter()
{
    return PlayPage::tr("Match files (*.ezmatch *.json)");
}

} // namespace

PlayPage::PlayPage(Workspace& workspace) : m_workspace(workspace), m_views(new QStackedLayout(this))
{
    makeActions();
    m_start = new StartView(workspace, {m_rules, m_openFile, m_newMatch});
    m_live = new LiveTable(workspace, m_leave, {m_saveFile, m_animate, m_rules});
    m_review = new ReviewTable(workspace, m_leave, m_saveFile);
    for (QWidget* view : QWidgetList{m_start, m_live, m_review})
        m_views->addWidget(view);

    connect(m_start, &StartView::goldfishRequested, this, &PlayPage::playGoldfish);
    connect(m_start, &StartView::matchRequested, this, &PlayPage::setUpMatch);
    connect(m_start, &StartView::storedMatchRequested, this, &PlayPage::openStored);
    connect(m_live, &LiveTable::reviewRequested, this, &PlayPage::sumUp);
    connect(m_review, &ReviewTable::playOnRequested, this, [this](const Match& match) { play(StoredMatch{0, match}); });
    turnTo(m_start);
}

void PlayPage::makeActions()
{
    m_newMatch = makeAction(this, "newMatch", tr("New match…"), "play", QKeySequence::New,
                            [this] { setUpMatch(m_start->currentDeck()); });
    m_openFile = makeAction(this, "openMatchFile", tr("Open match file…"), "open", Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                            [this] { openFile(); });
    m_saveFile =
        makeAction(this, "saveMatchFile", tr("Save match file…"), "save", QKeySequence::Save, [this] { saveFile(); });
    m_leave =
        makeAction(this, "leaveTable", tr("Leave the table"), "back", Qt::Key_Escape, [this] { turnTo(m_start); });
    m_leave->setIconText(tr("Matches"));
    m_rules = makeAction(this, "howToPlay", tr("How to play"), "help", {}, [this] { showRulesHelp(this); });
    m_animate = makeAction(this, "animateTable", tr("Animate the table"), {}, {},
                           [this] { setTableAnimated(m_animate->isChecked()); });
    m_animate->setCheckable(true);
    m_animate->setChecked(tableIsAnimated());
}

QList<QAction*> PlayPage::menuActions() const
{
    const QList<QAction*> separator{nullptr};
    return QList{m_newMatch} + m_start->menuActions() + QList{m_openFile, m_saveFile, m_leave} + separator +
           m_live->menuActions() + separator + m_review->menuActions() + separator + QList{m_animate, m_rules};
}

QAction* PlayPage::undoAction() const
{
    if (m_views->currentWidget() == m_live)
        return m_live->takeBackAction();
    return m_views->currentWidget() == m_review ? m_review->backAction() : nullptr;
}

QAction* PlayPage::redoAction() const
{
    return m_views->currentWidget() == m_review ? m_review->forwardAction() : nullptr;
}

QVariantMap PlayPage::saveState() const
{
    if (const StoredMatch* stored = m_live->current())
        return {{"match", stored->id}};
    if (const MatchReview* shown = m_review->current()) {
        if (const auto file = matchFileBytes(shown->match()); file && file->size() <= rememberedReviewBytes)
            return {{"review", qCompress(*file)},
                    {"stop", shown->stop()},
                    {"seat", m_review->analysedSeat()},
                    {"summary", m_review->showsSummary()}};
    }
    return {};
}

void PlayPage::restoreState(const QVariantMap& state)
{
    if (state.contains("review")) {
        if (const auto match = readMatchFile(qUncompress(state["review"].toByteArray()))) {
            review(match, state["stop"].toInt(), state.value("seat", -1).toInt());
            m_review->showSummary(state["summary"].toBool());
        }
    } else if (const auto stored = m_workspace.records().match(state["match"].toLongLong())) {
        play(stored);
    }
}

void PlayPage::arrive(const Destination& destination)
{
    if (destination.place == Destination::Place::Goldfish)
        playGoldfish(destination.deckId);
    else if (destination.place == Destination::Place::Replay)
        review(readMatchFile(destination.matchFile));
    else if (destination.deckId != 0)
        setUpMatch(destination.deckId);
}

void PlayPage::turnTo(QWidget* view)
{
    if (view != m_live)
        m_live->putAway();
    if (view != m_review)
        m_review->putAway();
    m_views->setCurrentWidget(view);
    m_saveFile->setEnabled(view != m_start);
    m_leave->setEnabled(view != m_start);
    setFocusProxy(view);
    view->setFocus();
    emit undoActionChanged();
}

void PlayPage::play(const Result<StoredMatch>& stored)
{
    if (!stored)
        m_workspace.check(stored.error());
    else if (m_live->open(*stored))
        turnTo(m_live);
}

void PlayPage::review(const Result<Match>& match, int stop, std::optional<int> seat)
{
    if (!match)
        m_workspace.check(match.error());
    else if (m_review->open(*match, stop, seat))
        turnTo(m_review);
}

void PlayPage::sumUp(const Match& match)
{
    review(match);
    m_review->showSummary(true);
}

void PlayPage::playGoldfish(qint64 deckId)
{
    if (const Deck* deck = m_workspace.deck(deckId))
        play(newTableMatch({{*deck}, Seat::goldfish()}, m_workspace.catalogue(), m_workspace.formatOf(*deck),
                           freshSeed()));
}

void PlayPage::setUpMatch(qint64 deckId)
{
    if (m_workspace.decks().isEmpty()) {
        m_workspace.notify(tr("A match needs a deck. Build or import one first."));
        return;
    }
    auto* dialog = new SetupDialog(this, m_workspace, deckId);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play(dialog->match()); });
    dialog->open();
}

void PlayPage::openStored(qint64 matchId)
{
    const auto stored = m_workspace.records().match(matchId);
    const auto position = stored ? replay(stored->match) : stored.error();
    if (position && position->state.isOver())
        sumUp(stored->match);
    else
        play(stored);
}

void PlayPage::openFile()
{
    const QString path = askOpenFile(this, tr("Open match file"), fileFilter());
    if (path.isEmpty())
        return;
    const auto bytes = readFile(path, limits::matchFileBytes);
    if (!bytes) {
        m_workspace.check(bytes.error());
        return;
    }
    const auto match = readMatchFile(*bytes);
    review(match ? match : match.error().within(QDir::toNativeSeparators(path)));
}

void PlayPage::saveFile()
{
    const Match match = m_live->current() ? m_live->current()->match : m_review->current()->match();
    const QString name = fill(QStringLiteral("%1 - %2.ezmatch"), playerName(match, 0), playerName(match, 1));
    const QString path = askSaveFile(this, tr("Save match file"), name, fileFilter());
    if (path.isEmpty())
        return;
    const auto bytes = matchFileBytes(match);
    if (m_workspace.check(bytes ? writeFile(path, *bytes) : bytes.error()))
        m_workspace.notify(fill(tr("Match saved to %1."), QDir::toNativeSeparators(path)));
}

} // namespace everzone
