#include "app/gui/lab/search/search_pane.h"

#include "app/gui/lab/job_bar.h"
#include "app/gui/lab/report_view.h"
#include "app/gui/lab/search/answer_view.h"
#include "app/gui/lab/search/score_curve.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/lab/explain/explanation_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace everzone {
namespace {

QString purposeOf(SearchQuestion::Kind kind)
{
    switch (kind) {
    case SearchQuestion::Kind::BestDeck:
        return SearchPane::tr("Bots try whole decks, with other leaders, cards and locations, against the chosen "
                              "opponents. Your deck changes only if you apply the result.");
    case SearchQuestion::Kind::BestReply:
        return SearchPane::tr("Bots try decks of every race against yours, to find the one that it fears most.");
    case SearchQuestion::Kind::Metagame:
        break;
    }
    return SearchPane::tr("Bots look for a deck that beats those found so far, again and again. When the best new deck "
                          "scores about 50%, the decks worth playing are known.");
}

QString obstacleOf(SearchRun::Fit fit)
{
    switch (fit) {
    case SearchRun::Fit::DeckEdited:
        return SearchPane::tr("The deck has been edited since this search. Search again, or save this as a new deck.");
    case SearchRun::Fit::DeckDeleted:
        return SearchPane::tr("The deck has been deleted. You can still save this as a new deck.");
    case SearchRun::Fit::NotLegal:
        return SearchPane::tr("The cards or the format have changed, and this deck is no longer legal.");
    default:
        return {};
    }
}

} // namespace

SearchPane::SearchPane(Workspace& workspace, SearchRun& run, const QList<QAction*>& pageActions)
    : m_workspace(workspace),
      m_run(run),
      m_asked(run.question()),
      m_content(new QScrollArea),
      m_notice(makeParagraph({}, TextRole::Warning)),
      m_checkBar(new QWidget),
      m_saveDecks(run.question().kind == SearchQuestion::Kind::Metagame
                      ? makePrimaryButton("saveFound", tr("Save as decks and opponents"), "decks")
                      : makeButton("saveFound", tr("Save as a new deck"), "add")),
      m_apply(makePrimaryButton("applyFound", tr("Apply"), "check"))
{
    m_content->setObjectName("searchResults");
    m_content->setAccessibleName(tr("Results"));
    m_content->setWidgetResizable(true);
    m_content->setFrameShape(QFrame::NoFrame);
    auto* bar = new JobBar(run.job(), [&run] { run.stop(); });
    auto* barLayout = new QHBoxLayout(m_checkBar);
    barLayout->setContentsMargins({});
    barLayout->addWidget(bar);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_checkBar, 1);
    footer->addStretch();
    for (QAction* action : pageActions)
        footer->addWidget(makeToolButton(action, true));
    footer->addWidget(m_saveDecks);
    footer->addWidget(m_apply);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeNotice());
    layout->addWidget(m_content, 1);
    layout->addLayout(footer);
    m_apply->setVisible(run.question().kind == SearchQuestion::Kind::BestDeck);

    connect(m_apply, &QPushButton::clicked, &run, &SearchRun::apply);
    connect(m_saveDecks, &QPushButton::clicked, &run, &SearchRun::saveAsDecks);
    connect(&run, &SearchRun::changed, this, &SearchPane::showStage);
    showStage();
}

QWidget* SearchPane::makeNotice()
{
    m_notice->setObjectName("searchNotice");
    QPushButton* again = makeButton("searchAnew", tr("Search again"), "refresh");
    connect(again, &QPushButton::clicked, this, &SearchPane::searchWanted);
    QFrame* panel = makePanel();
    auto* layout = new QHBoxLayout(panel);
    layout->setContentsMargins(12, 5, 6, 5);
    layout->addWidget(makeIconLabel("info", colours().mutedText));
    layout->addWidget(m_notice, 1);
    layout->addWidget(again);
    return panel;
}

void SearchPane::setAsked(const SearchQuestion& question)
{
    const bool retitles = m_run.stage() == SearchRun::Stage::NotAsked && question != m_asked;
    m_asked = question;
    retitles ? showStage() : showStanding();
}

void SearchPane::showEvent(QShowEvent* /*event*/)
{
    m_run.setWatched(true);
}

void SearchPane::hideEvent(QHideEvent* /*event*/)
{
    m_run.setWatched(false);
}

void SearchPane::showStage()
{
    using enum SearchRun::Stage;
    const SearchRun::Stage stage = m_run.stage();
    // A check that comes in must not take the reader back to the top.
    const int scrolled = m_content->verticalScrollBar()->value();
    replaceContent(m_content, m_run.hasAnswer()                         ? makeAnswerView(m_workspace.faces(), m_run)
                              : stage == Searching || stage == Stopping ? makeProgress()
                                                                        : makeInvitation());
    m_content->verticalScrollBar()->setValue(scrolled);
    m_checkBar->setVisible(stage == Checking);
    showStanding();
}

QWidget* SearchPane::makeInvitation()
{
    QPushButton* start = makePrimaryButton("startSearch", tr("Start the search"), "play");
    connect(start, &QPushButton::clicked, this, &SearchPane::searchWanted);
    if (const auto& refusal = m_run.refusal())
        return makeEmptyState("info", tr("The search could not start"), refusal->text(), {start});
    return makeEmptyState("magic", titleOf(m_asked), purposeOf(m_asked.kind), {start});
}

QWidget* SearchPane::makeProgress()
{
    const SearchQuestion& question = m_run.question();
    const bool isStopping = m_run.stage() == SearchRun::Stage::Stopping;
    auto* curve = new ScoreCurve(question.kind == SearchQuestion::Kind::Metagame
                                     ? tr("Score of each new deck against those before it")
                                     : tr("Score of the best deck so far"));
    curve->setCurve(m_run.curve(), 0, question.conditions.matches);
    QLabel* timeLeft = makeLabel(isStopping ? tr("Measuring the best so far…") : m_run.timeLeft(0, 0));
    timeLeft->setObjectName("timeLeft");
    connect(&m_run.job(), &BackgroundJob::progressed, curve,
            [this, curve, timeLeft, isStopping](qint64 done, qint64 total) {
                curve->setCurve(m_run.curve(), done, total);
                if (!isStopping)
                    timeLeft->setText(m_run.timeLeft(done, total));
            });
    QPushButton* stop = makeButton("stopSearch", tr("Stop and keep the best so far"), "stop");
    stop->setEnabled(!isStopping);
    connect(stop, &QPushButton::clicked, &m_run, &SearchRun::stop);

    auto* status = new QHBoxLayout;
    status->addWidget(timeLeft, 1);
    status->addWidget(stop);
    QFrame* panel = makePanel();
    auto* chart = new QVBoxLayout(panel);
    chart->setContentsMargins(14, 10, 14, 10);
    chart->addWidget(curve, 1);
    chart->addLayout(status);

    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(makeParagraph(titleOf(question), TextRole::Heading));
    layout->addWidget(makeParagraph(purposeOf(question.kind) + ' ' +
                                        lab::describeCopyLimit(question.limits, question.conditions.format),
                                    TextRole::Muted));
    layout->addWidget(panel, 1);
    layout->addWidget(makeParagraph(tr("You can go on working on other pages. The curve is the search's own estimate: "
                                       "the result is measured on fresh matches."),
                                    TextRole::Muted));
    return view;
}

void SearchPane::showStanding()
{
    const SearchQuestion& question = m_run.question();
    const bool hasDeck = m_run.hasAnswer() && question.kind == SearchQuestion::Kind::BestDeck;
    const SearchRun::Fit fit = hasDeck ? m_run.fit() : SearchRun::Fit::Applies;
    const bool isApplied = fit == SearchRun::Fit::IsInPlace && question.deck.lines != m_asked.deck.lines &&
                           question.deck.id == m_asked.deck.id;

    QString notice = isApplied ? tr("These changes are in your deck.") : obstacleOf(fit);
    if (notice.isEmpty() && m_run.hasBegun() && question != m_asked)
        notice = tr("The deck or the choices have changed since this search began.");
    m_notice->setText(notice);
    setTextRole(m_notice, isApplied ? TextRole::Good : TextRole::Warning);
    m_notice->parentWidget()->setVisible(!notice.isEmpty());
    m_apply->setEnabled(hasDeck && fit == SearchRun::Fit::Applies);
    m_saveDecks->setEnabled(m_run.hasAnswer());
}

} // namespace everzone
