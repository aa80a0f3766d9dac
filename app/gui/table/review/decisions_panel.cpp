#include "app/gui/table/review/decisions_panel.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/lab/review/analysis_words.h"
#include "core/match/match_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace everzone {

DecisionsPanel::DecisionsPanel()
    : m_job(new BackgroundJob(this)),
      m_seat(new QComboBox),
      m_verdict(makeParagraph({})),
      m_progress(new QProgressBar),
      m_stop(makeButton("stopAnalysis", tr("Stop"), "stop")),
      m_start(makeButton("startAnalysis", tr("Analyse"), "refresh")),
      m_entries(new QScrollArea)
{
    m_seat->setObjectName("analysedSeat");
    m_seat->setAccessibleName(tr("Whose decisions"));
    m_seat->setFixedWidth(170);
    m_verdict->setObjectName("analysisVerdict");
    m_progress->setObjectName("analysisProgress");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    m_entries->setWidgetResizable(true);
    m_entries->setFocusPolicy(Qt::NoFocus);
    m_entries->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("The decisions that cost most"), TextRole::Heading), 1);
    heading->addWidget(m_seat);
    auto* status = new QHBoxLayout;
    status->addWidget(m_verdict, 1);
    status->addWidget(m_stop);
    status->addWidget(m_start);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->addLayout(heading);
    layout->addLayout(status);
    layout->addWidget(m_progress);
    layout->addWidget(m_entries, 1);

    connect(m_seat, &QComboBox::activated, this, &DecisionsPanel::analyse);
    connect(m_start, &QPushButton::clicked, this, &DecisionsPanel::analyse);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_job->cancel();
        m_wasStopped = true;
        refresh();
    });
    connect(m_job, &BackgroundJob::progressed, this, [this](qint64 done, qint64 total) {
        m_progress->setMaximum(static_cast<int>(total));
        m_progress->setValue(static_cast<int>(done));
    });
}

void DecisionsPanel::present(const Match& match, int seat)
{
    putAway();
    m_match = match;
    for (int each = 0; each < std::ssize(match.players); ++each) {
        const MatchPlayer& player = match.players[each];
        if (!player.deck.empty() || each == seat)
            m_seat->addItem(icon(player.bot ? "bot" : "person"), fill("%1. %2", each + 1, playerName(match, each)),
                            each);
    }
    m_seat->setCurrentIndex(m_seat->findData(seat));
    if (isVisible())
        analyse();
}

void DecisionsPanel::putAway()
{
    m_job->cancel();
    m_match.reset();
    m_analyses.clear();
    m_wasStopped = false;
    m_seat->clear();
}

int DecisionsPanel::seat() const
{
    return m_seat->currentData().toInt();
}

void DecisionsPanel::showEvent(QShowEvent* event)
{
    if (m_match && !m_job->isRunning() && !m_wasStopped)
        analyse();
    QWidget::showEvent(event);
}

void DecisionsPanel::analyse()
{
    m_job->cancel();
    m_wasStopped = false;
    if (!m_analyses.contains(seat())) {
        m_progress->reset();
        m_job->start(
            [match = *m_match, seat = seat()](Progress& progress) { return lab::analyseMatch(match, seat, progress); },
            [this, seat = seat()](Result<lab::MatchAnalysis> analysis) {
                m_analyses.emplace(seat, std::move(analysis));
                refresh();
            });
    }
    refresh();
}

void DecisionsPanel::refresh()
{
    const auto found = m_analyses.find(seat());
    const bool isWorking = found == m_analyses.end() && !m_wasStopped;
    m_progress->setVisible(isWorking);
    m_stop->setVisible(isWorking);
    m_start->setVisible(m_wasStopped);

    auto* entries = new QWidget;
    auto* layout = new QVBoxLayout(entries);
    layout->setContentsMargins({});
    if (found == m_analyses.end()) {
        m_verdict->setText(isWorking ? tr("The strong bot is going over every decision…")
                                     : tr("The analysis was stopped."));
    } else if (const Result<lab::MatchAnalysis>& analysis = found->second; !analysis) {
        m_verdict->setText(analysis.error().text());
    } else {
        m_verdict->setText(lab::describeAnalysis(*m_match, *analysis));
        for (const lab::CostlyDecision& decision : analysis->costly)
            layout->addWidget(makeEntry(decision, layout->count()));
        if (!analysis->costly.empty())
            layout->addWidget(makeParagraph(lab::analysisNote(), TextRole::Muted));
    }
    layout->addStretch();
    m_entries->setWidget(entries);
}

QWidget* DecisionsPanel::makeEntry(const lab::CostlyDecision& decision, int number)
{
    const lab::DecisionText text = lab::describeDecision(*m_match, decision);
    const auto named = [number](QLabel* label, const char* name) {
        label->setObjectName(fill("%1.%2", name, number));
        return label;
    };
    QLabel* cost = named(makeLabel(text.cost, TextRole::Bad), "decisionCost");
    QLabel* place = named(makeLabel(text.place), "decisionPlace");
    cost->setStyleSheet("font-size: 15px; font-weight: bold;");
    place->setStyleSheet("font-weight: bold;");
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* show = makeButton(fill("showDecision.%1", number), tr("Show"), "eye");
    QPushButton* playOn = makeButton(fill("playOnFrom.%1", number), tr("Play on from here"), "play");
    connect(show, &QPushButton::clicked, this, [this, decision] { emit showRequested(lab::CostlyDecision(decision)); });
    connect(playOn, &QPushButton::clicked, this,
            [this, decision] { emit playOnRequested(lab::CostlyDecision(decision)); });

    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(cost);
    heading->addWidget(place, 1);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(6);
    foot->addWidget(named(makeParagraph(text.chances, TextRole::Muted), "decisionChances"), 1);
    foot->addWidget(show);
    foot->addWidget(playOn);
    QFrame* entry = makePanel();
    auto* layout = new QVBoxLayout(entry);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(named(makeParagraph(text.played), "decisionPlayed"));
    layout->addWidget(named(makeParagraph(text.better, TextRole::Good), "decisionBetter"));
    layout->addLayout(foot);
    return entry;
}

} // namespace everzone
