#include "app/gui/lab/report_pane.h"

#include "app/gui/lab/account_view.h"
#include "app/gui/lab/report_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"
#include "core/exchange/matches/match_file.h"

#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace everzone {

ReportPane::ReportPane(Workspace& workspace) : m_workspace(workspace), m_watchMenu(new QMenu(this))
{
    setObjectName("labResults");
    setAccessibleName(tr("Results"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    QAction* watchAction = m_watchMenu->menuAction();
    watchAction->setObjectName("watchMatch");
    watchAction->setText(tr("Watch a match"));
    watchAction->setIcon(icon("eye"));
    connect(m_watchMenu, &QMenu::aboutToShow, this, &ReportPane::fillWatchMenu);
    clear();
}

void ReportPane::play(const lab::Study& study, bool isOneMatch)
{
    if (study == m_study && isOneMatch == m_isOneMatch && m_catalogue.isSameSnapshot(m_workspace.catalogue()))
        return;
    m_study = study;
    m_isOneMatch = isOneMatch;
    m_catalogue = m_workspace.catalogue();
    run();
}

void ReportPane::clear()
{
    m_job.cancel();
    m_study.reset();
    showContent(new QWidget);
}

void ReportPane::run()
{
    const auto showRefusal = [this](const Error& error) {
        showContent(makeEmptyState("info", tr("Nothing to play yet"), error.text(), {}));
    };
    showContent(
        makeEmptyState("lab", tr("Playing…"), tr("The report appears here as soon as the bots have finished."), {}));
    if (m_isOneMatch) {
        m_job.start(
            [study = *m_study, catalogue = m_catalogue](Progress&) { return lab::recordedMatch(study, catalogue, 0); },
            [this, showRefusal](const Result<Match>& match) {
                if (!match)
                    return showRefusal(match.error());
                showContent(makeAccountView(*match, lab::describeConditions(m_study->conditions, 1)));
                m_watchMenu->menuAction()->setEnabled(true);
            });
        return;
    }
    m_job.start(
        [study = *m_study, catalogue = m_catalogue](Progress& progress) -> Result<lab::Report> {
            const auto findings = lab::playStudy(study, catalogue, progress);
            RETURN_IF_ERROR(findings);
            return lab::studyReport(study, *findings);
        },
        [this, showRefusal](const Result<lab::Report>& report) {
            if (!report)
                return showRefusal(report.error());
            showContent(makeReportView(*report), *report);
        });
}

void ReportPane::stop()
{
    m_job.cancel();
    QPushButton* start = makePrimaryButton("startAgain", tr("Start again"), "play");
    connect(start, &QPushButton::clicked, this, &ReportPane::run);
    showContent(
        makeEmptyState("stop", tr("Stopped"), tr("Fewer matches, or the standard bot, take less time."), {start}));
}

void ReportPane::showNothingToStudy(bool hasDeck)
{
    clear();
    QPushButton* build = makePrimaryButton("labNewDeck", tr("Build a deck"), "add");
    connect(build, &QPushButton::clicked, this, [this] { m_workspace.navigator().go({Destination::Place::NewDeck}); });
    showContent(makeEmptyState("lab", hasDeck ? tr("Nothing to compare with") : tr("No deck to test"),
                               hasDeck ? tr("Edit this deck or build another, then compare the two here.")
                                       : tr("The lab plays thousands of matches with a deck and shows how it does."),
                               {build}));
}

void ReportPane::showContent(QWidget* content, std::optional<lab::Report> report)
{
    m_report = std::move(report);
    m_watchMenu->menuAction()->setEnabled(m_report.has_value());
    replaceContent(this, content);
    emit reportChanged();
}

void ReportPane::fillWatchMenu()
{
    m_watchMenu->clear();
    if (!m_report) {
        m_watchMenu->addAction(tr("This match"), this, [this] { watch(0); });
        return;
    }
    for (const lab::Highlight& highlight : m_report->highlights)
        m_watchMenu->addAction(withoutMnemonics(highlight.label), this, [this, highlight] { watch(highlight.number); });
    m_watchMenu->addSeparator();
    const int count = static_cast<int>(std::min<qint64>(m_report->matchCount, std::numeric_limits<int>::max()));
    m_watchMenu->addAction(tr("Any match, by its number…"), this, [this, count] {
        bool accepted = false;
        const int number = QInputDialog::getInt(this, tr("Watch a match"),
                                                fill(tr("Its number, from 1 to %1:"), currentLocale().toString(count)),
                                                1, 1, count, 1, &accepted);
        if (accepted)
            watch(number - 1);
    });
}

void ReportPane::watch(qint64 number)
{
    if (!m_study)
        return;
    Result<QByteArray> file = QByteArray();
    const auto record = [&file, number, study = *m_study, catalogue = m_catalogue](Progress&) {
        const Result<Match> match = lab::recordedMatch(study, catalogue, number);
        file = match ? matchFileBytes(*match) : match.error();
    };
    const qint64 deckId = m_study->deck.id;
    if (runWithProgress(this, tr("Playing the match again"), record) &&
        m_workspace.check(file ? Status() : file.error()))
        m_workspace.navigator().go({.place = Destination::Place::Replay, .deckId = deckId, .matchFile = *file});
}

} // namespace everzone
