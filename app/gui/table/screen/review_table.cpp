#include "app/gui/table/screen/review_table.h"

#include "app/gui/table/board/table_view.h"
#include "app/gui/table/screen/prompt_bar.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/match/match_words.h"

#include <QAction>
#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace everzone {

ReviewTable::ReviewTable(Workspace& workspace, QAction* leave, QAction* save)
    : TableScreen(workspace, leave), m_viewpoint(new QComboBox), m_slider(new QSlider(Qt::Horizontal))
{
    setObjectName("reviewTable");
    const auto stepper = [this](const char* name, const QString& text, const char* iconName, Qt::Key key,
                                QSlider::SliderAction step) {
        return makeAction(this, name, text, iconName, key, [this, step] { m_slider->triggerAction(step); });
    };
    m_first = stepper("firstStop", tr("To the start"), "first", Qt::Key_Home, QSlider::SliderToMinimum);
    m_back = stepper("stepBack", tr("Step back"), "back", Qt::Key_Left, QSlider::SliderSingleStepSub);
    m_forward = stepper("stepForward", tr("Step forward"), "forward", Qt::Key_Right, QSlider::SliderSingleStepAdd);
    m_last = stepper("lastStop", tr("To the end"), "last", Qt::Key_End, QSlider::SliderToMaximum);
    m_playOn = makeAction(this, "playOn", tr("Play on from here"), "play", Qt::CTRL | Qt::Key_Return,
                          [this] { emit playOnRequested(Match(m_review->soFar().match())); });

    m_viewpoint->setObjectName("viewpoint");
    m_viewpoint->setAccessibleName(tr("Whose cards to show"));
    m_viewpoint->setFixedWidth(200);
    addTool(m_viewpoint);
    addTool(makeToolButton(m_playOn, true));
    addTool(makeToolButton(save));

    m_slider->setObjectName("reviewPosition");
    m_slider->setAccessibleName(tr("Position in the match"));
    m_slider->setFixedWidth(300);
    promptBar()->addControl(m_slider);
    for (QAction* action : {m_first, m_back, m_forward, m_last})
        promptBar()->addControl(makeToolButton(action));

    connect(m_slider, &QSlider::valueChanged, this, &ReviewTable::refresh);
    connect(m_viewpoint, &QComboBox::currentIndexChanged, this, &ReviewTable::refresh);
    updateActions();
}

QList<QAction*> ReviewTable::menuActions() const
{
    return {m_forward, m_back, m_first, m_last, m_playOn};
}

bool ReviewTable::open(const Match& match, int stop)
{
    auto review = MatchReview::of(withPictures(match));
    if (!review)
        return workspace().check(review.error());
    putAway();
    m_viewpoint->clear();
    m_viewpoint->addItem(tr("All cards shown"));
    for (int seat = 0; seat < std::ssize(match.players); ++seat)
        m_viewpoint->addItem(fill(tr("As seen by %1"), playerName(match, seat)));
    m_slider->setRange(0, review->stopCount() - 1);
    m_slider->setValue(stop);
    m_review = *std::move(review);
    refresh();
    return true;
}

void ReviewTable::putAway()
{
    m_review.reset();
    table()->clear();
    updateActions();
}

void ReviewTable::refresh()
{
    if (!m_review)
        return;
    m_review->goTo(m_slider->value());
    const int seat = m_viewpoint->currentIndex() - 1;
    const Scene scene = m_review->scene(seat < 0 ? Viewpoint::nothingHidden() : Viewpoint{seat});
    present(m_review->match(), scene, m_review->prompt(scene));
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
    m_playOn->setEnabled(m_review && !m_review->soFar().state().isOver());
}

} // namespace everzone
