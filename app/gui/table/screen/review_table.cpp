#include "app/gui/table/screen/review_table.h"

#include "app/gui/table/board/table_view.h"
#include "app/gui/table/review/battles_panel.h"
#include "app/gui/table/review/decisions_panel.h"
#include "app/gui/table/screen/prompt_bar.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/lab/review/analysis_words.h"
#include "core/match/match_words.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace everzone {

ReviewTable::ReviewTable(Workspace& workspace, QAction* leave, QAction* save)
    : TableScreen(workspace, leave),
      m_battles(new BattlesPanel),
      m_decisions(new DecisionsPanel),
      m_viewpoint(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal))
{
    setObjectName("reviewTable");
    const auto stepper = [this](const char* name, const QString& text, const char* iconName, Qt::Key key,
                                QSlider::SliderAction step) {
        return makeAction(this, name, text, iconName, key, [this, step] {
            m_slider->triggerAction(step);
            showStop();
        });
    };
    m_first = stepper("firstStop", tr("To the start"), "first", Qt::Key_Home, QSlider::SliderToMinimum);
    m_back = stepper("stepBack", tr("Step back"), "back", Qt::Key_Left, QSlider::SliderSingleStepSub);
    m_forward = stepper("stepForward", tr("Step forward"), "forward", Qt::Key_Right, QSlider::SliderSingleStepAdd);
    m_last = stepper("lastStop", tr("To the end"), "last", Qt::Key_End, QSlider::SliderToMaximum);
    m_playOn =
        makeAction(this, "playOn", tr("Play on from here"), "play", Qt::CTRL | Qt::Key_Return, [this] { playOn(); });
    m_summary = makeAction(this, "matchSummary", tr("Summary"), "chart", Qt::Key_S,
                           [this] { showSummary(m_summary->isChecked()); });
    m_summary->setCheckable(true);
    m_playOnButton = makeToolButton(m_playOn, true);

    m_viewpoint->setObjectName("viewpoint");
    m_viewpoint->setAccessibleName(tr("Whose cards to show"));
    m_viewpoint->setFixedWidth(200);
    addTool(m_viewpoint);
    addTool(m_playOnButton);
    addTool(makeToolButton(m_summary, true));
    addTool(makeToolButton(save));

    m_slider->setObjectName("reviewPosition");
    m_slider->setAccessibleName(tr("Position in the match"));
    m_slider->setFixedWidth(300);
    promptBar()->addControl(m_slider);
    for (QAction* action : {m_first, m_back, m_forward, m_last})
        promptBar()->addControl(makeToolButton(action));

    connect(m_slider, &QSlider::valueChanged, this, &ReviewTable::showStop);
    connect(m_viewpoint, &QComboBox::currentIndexChanged, this, &ReviewTable::showStop);
    makeSummary();
    updateActions();
}

void ReviewTable::makeSummary()
{
    auto* page = new QWidget;
    page->setObjectName("summaryPage");
    page->setFocusProxy(m_battles);
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(m_battles, 1);
    layout->addWidget(m_decisions, 1);
    addPage(page);

    connect(m_battles, &BattlesPanel::battleChosen, this,
            [this](int moveCount) { goTo(moveCount, m_viewpoint->currentIndex() - 1); });
    connect(m_decisions, &DecisionsPanel::showRequested, this, &ReviewTable::showDecision);
    connect(m_decisions, &DecisionsPanel::playOnRequested, this, [this](const lab::CostlyDecision& decision) {
        emit playOnRequested(m_review->takenOver(decision.moveCount, decision.played.seat));
    });
}

QList<QAction*> ReviewTable::menuActions() const
{
    return {m_summary, m_forward, m_back, m_first, m_last, m_playOn};
}

bool ReviewTable::open(const Match& match, int stop, std::optional<int> seat)
{
    auto review = MatchReview::of(withPictures(match));
    auto lines = battleLinesOf(match);
    if (!review || !lines)
        return workspace().check(review ? lines.error() : review.error());
    putAway();
    m_viewpoint->clear();
    m_viewpoint->addItem(tr("All cards shown"));
    for (int each = 0; each < std::ssize(match.players); ++each)
        m_viewpoint->addItem(fill(tr("As seen by %1"), playerName(match, each)));
    m_slider->setRange(0, review->stopCount() - 1);
    m_slider->setValue(stop);
    m_review = *std::move(review);
    showStop();
    m_battles->present(match, *std::move(lines));
    const bool isSeat = seat && *seat >= 0 && *seat < std::ssize(match.players);
    m_decisions->present(match, isSeat ? *seat : lab::seatToAnalyse(match));
    return true;
}

void ReviewTable::putAway()
{
    m_review.reset();
    m_decisions->putAway();
    table()->clear();
    updateActions();
}

bool ReviewTable::showsSummary() const
{
    return m_summary->isChecked();
}

int ReviewTable::analysedSeat() const
{
    return m_decisions->seat();
}

void ReviewTable::showSummary(bool shown)
{
    m_summary->setChecked(shown);
    for (QWidget* tool : QWidgetList{m_viewpoint, m_playOnButton})
        tool->setVisible(!shown);
    showPage(shown);
    refresh();
}

void ReviewTable::goTo(int moveCount, int seat)
{
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietViewpoint(m_viewpoint);
    m_slider->setValue(m_review->stopAfter(moveCount));
    m_viewpoint->setCurrentIndex(seat + 1);
    showStop();
}

void ReviewTable::showDecision(const lab::CostlyDecision& decision)
{
    goTo(decision.moveCount, decision.played.seat);
    m_decision = decision;
    refresh();
}

void ReviewTable::playOn()
{
    const int moveCount = m_decision ? m_decision->moveCount : m_review->soFar().moveCount();
    emit playOnRequested(m_review->takenOver(moveCount, m_viewpoint->currentIndex() - 1));
}

void ReviewTable::showStop()
{
    m_decision.reset();
    showSummary(false);
}

void ReviewTable::refresh()
{
    if (!m_review)
        return;
    if (m_review->stop() != m_slider->value())
        m_review->goTo(m_slider->value());
    const int seat = m_viewpoint->currentIndex() - 1;
    if (showsSummary()) {
        promptBar()->present(
            {m_review->result(), tr("Click a battle to see it on the table, or step through the match.")});
    } else if (m_decision) {
        const lab::DecisionText text = lab::describeDecision(m_review->match(), *m_decision);
        present(m_review->match(), m_review->sceneOfChoice(m_decision->moveCount, m_decision->better),
                {.instruction = fill("%1  %2", text.cost, text.place),
                 .remark = text.better,
                 .tone = Prompt::Tone::Good,
                 .lesson = text.played + u'\n' + text.chances,
                 .lessonIsNews = true});
    } else {
        const Scene scene = m_review->scene(seat < 0 ? Viewpoint::nothingHidden() : Viewpoint{seat});
        present(m_review->match(), scene, m_review->prompt(scene));
    }
    updateActions();
}

void ReviewTable::updateActions()
{
    for (QAction* action : menuActions())
        action->setVisible(m_review.has_value());
    for (QAction* action : {m_first, m_back})
        action->setEnabled(m_review && m_review->stop() > 0);
    for (QAction* action : {m_forward, m_last})
        action->setEnabled(m_review && m_review->stop() < m_review->stopCount() - 1);
    m_playOn->setEnabled(m_review && !showsSummary() && !m_review->soFar().state().isOver());
}

} // namespace everzone
