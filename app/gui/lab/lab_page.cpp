#include "app/gui/lab/lab_page.h"

#include "app/gui/lab/account_view.h"
#include "app/gui/lab/advice_dialog.h"
#include "app/gui/lab/job_bar.h"
#include "app/gui/lab/report_view.h"
#include "app/gui/lab/study_form.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"
#include "core/exchange/matches/match_file.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace everzone {
namespace {

struct Tab {
    const char* name;
    const char* title;
    const char* icon;
    lab::StudyKind kind;
};

constexpr std::array tabs{
    Tab{"goldfishTab", QT_TRANSLATE_NOOP("everzone::LabPage", "Goldfish"), "goldfish", lab::StudyKind::Goldfish},
    Tab{"accountTab", QT_TRANSLATE_NOOP("everzone::LabPage", "One goldfish match"), "list", lab::StudyKind::Goldfish},
    Tab{"matchUpsTab", QT_TRANSLATE_NOOP("everzone::LabPage", "Match-ups"), "attack", lab::StudyKind::MatchUps},
    Tab{"roundRobinTab", QT_TRANSLATE_NOOP("everzone::LabPage", "All against all"), "grid", lab::StudyKind::RoundRobin},
    Tab{"cardsTab", QT_TRANSLATE_NOOP("everzone::LabPage", "Cards"), "cards", lab::StudyKind::Cards},
    Tab{"comparisonTab", QT_TRANSLATE_NOOP("everzone::LabPage", "Compare"), "history", lab::StudyKind::Comparison},
};
constexpr int goldfishTab = 0;
constexpr int accountTab = 1;

} // namespace

LabPage::LabPage(Workspace& workspace)
    : m_workspace(workspace),
      m_form(new StudyForm(workspace)),
      m_results(new QScrollArea),
      m_tabs(new QButtonGroup(this)),
      m_watchMenu(new QMenu(this))
{
    makeActions();
    m_results->setObjectName("labResults");
    m_results->setAccessibleName(tr("Results"));
    m_results->setWidgetResizable(true);
    m_results->setFrameShape(QFrame::NoFrame);

    QFrame* side = makePanel();
    side->setFixedWidth(260);
    (new QVBoxLayout(side))->addWidget(m_form);
    auto* main = new QVBoxLayout;
    main->addLayout(makeTabs());
    main->addWidget(m_results, 1);
    auto* body = new QHBoxLayout;
    body->setSpacing(14);
    body->addWidget(side);
    body->addLayout(main, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 12, 12);
    layout->setSpacing(10);
    layout->addLayout(makeHeader());
    layout->addLayout(body, 1);

    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &LabPage::refresh);
    connect(m_form, &StudyForm::changed, &m_refresh, qOverload<>(&QTimer::start));
    workspace.onChange(Subject::Cards | Subject::Sets | Subject::Decks | Subject::Versions, this, [this] {
        if (isVisible()) {
            m_form->reload();
            m_refresh.start();
        }
    });
    connect(&m_job, &BackgroundJob::runningChanged, m_stop, &QAction::setEnabled);
    connect(m_watchMenu, &QMenu::aboutToShow, this, &LabPage::fillWatchMenu);
    showContent(new QWidget);
    setTab(goldfishTab);
}

void LabPage::makeActions()
{
    m_again = makeAction(this, "playAgain", tr("Play again"), "refresh", Qt::Key_F5, [this] { m_form->pickNewSeed(); });
    m_again->setToolTip(tr("Play again with another seed"));
    m_stop = makeAction(this, "stopStudy", tr("Stop"), "stop", Qt::Key_Escape, [this] { showStopped(); });
    m_stop->setEnabled(false);
    m_watch = m_watchMenu->menuAction();
    m_watch->setObjectName("watchMatch");
    m_watch->setText(tr("Watch a match"));
    m_watch->setIcon(icon("eye"));
    m_save = makeAction(this, "saveReport", tr("Save the report…"), "save", QKeySequence::Save,
                        [this] { askToSaveReport(this, m_workspace, lab::Report(*m_report)); });
    m_advise = makeAction(this, "labAdvice", tr("Get advice…"), "hint", Qt::Key_F6, [this] { advise(); });
}

QLayout* LabPage::makeHeader()
{
    auto* bar = new JobBar(m_job);
    connect(bar, &JobBar::stopped, this, &LabPage::showStopped);
    QToolButton* watchButton = makeMenuButton(m_watch, m_watchMenu, true);
    QPushButton* adviseButton = triggering(m_advise, makePrimaryButton("labAdviceButton", m_advise->text(), "hint"));

    auto* layout = new QHBoxLayout;
    layout->addWidget(makeLabel(tr("Lab"), TextRole::Title));
    layout->addSpacing(20);
    layout->addWidget(bar, 1);
    layout->addWidget(makeToolButton(m_again, true));
    layout->addWidget(watchButton);
    layout->addWidget(makeToolButton(m_save, true));
    layout->addWidget(adviseButton);
    return layout;
}

QLayout* LabPage::makeTabs()
{
    auto* layout = new QHBoxLayout;
    for (int index = 0; index < std::ssize(tabs); ++index) {
        const Tab& tab = tabs[index];
        QToolButton* chip = makeChip(tab.name, tr(tab.title), tab.icon);
        m_tabs->addButton(chip, index);
        layout->addWidget(chip);
        m_tabActions << makeAction(this, fill("%1Action", tab.name), tr(tab.title), tab.icon,
                                   Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), [this, index] { setTab(index); });
    }
    layout->addStretch();
    connect(m_tabs, &QButtonGroup::idClicked, this, &LabPage::setTab);
    return layout;
}

QVariantMap LabPage::saveState() const
{
    QVariantMap state = m_form->saveState();
    state["tab"] = m_tab;
    return state;
}

void LabPage::restoreState(const QVariantMap& state)
{
    m_form->restoreState(state);
    setTab(std::clamp(state.value("tab").toInt(), 0, static_cast<int>(tabs.size()) - 1));
}

void LabPage::arrive(const Destination& destination)
{
    if (destination.deckId != 0) {
        m_form->reload();
        m_form->setDeck(destination.deckId);
    }
    setTab(destination.place == Destination::Place::GoldfishReport ? goldfishTab : m_tab);
}

QList<QAction*> LabPage::menuActions() const
{
    return m_tabActions + QList<QAction*>{nullptr, m_again, m_stop, nullptr, m_watch, m_save, nullptr, m_advise};
}

void LabPage::showEvent(QShowEvent* /*event*/)
{
    m_form->reload();
    m_refresh.start();
}

void LabPage::setTab(int tab)
{
    if (tab != m_tab)
        m_study.reset();
    m_tab = tab;
    m_tabs->button(tab)->setChecked(true);
    m_form->setKind(tabs[tab].kind, showsOneMatch());
    m_refresh.start();
}

bool LabPage::showsOneMatch() const
{
    return m_tab == accountTab;
}

void LabPage::refresh()
{
    const std::optional<lab::Study> study = m_form->study();
    if (!isVisible() || m_isAdvising ||
        (study && study == m_study && m_catalogue.isSameSnapshot(m_workspace.catalogue())))
        return;
    m_study = study;
    m_catalogue = m_workspace.catalogue();
    m_again->setEnabled(study.has_value());
    m_advise->setEnabled(m_form->deckId() != 0);
    if (study)
        run();
    else
        showNothingToStudy();
}

void LabPage::run()
{
    const auto showRefusal = [this](const Error& error) {
        showContent(makeEmptyState("info", tr("Nothing to play yet"), error.text(), {}));
    };
    showContent(
        makeEmptyState("lab", tr("Playing…"), tr("The report appears here as soon as the bots have finished."), {}));
    if (showsOneMatch()) {
        m_job.start(
            [study = *m_study, catalogue = m_catalogue](Progress&) { return lab::recordedMatch(study, catalogue, 0); },
            [this, showRefusal](const Result<Match>& match) {
                if (!match)
                    return showRefusal(match.error());
                showContent(makeAccountView(*match, lab::describeConditions(m_study->conditions, 1)));
                m_watch->setEnabled(true);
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

void LabPage::showStopped()
{
    m_job.cancel();
    QPushButton* start = makePrimaryButton("startAgain", tr("Start again"), "play");
    connect(start, &QPushButton::clicked, this, &LabPage::run);
    showContent(
        makeEmptyState("stop", tr("Stopped"), tr("Fewer matches, or the standard bot, take less time."), {start}));
}

void LabPage::showNothingToStudy()
{
    m_job.cancel();
    const bool hasDeck = m_form->deckId() != 0;
    QPushButton* build = makePrimaryButton("labNewDeck", tr("Build a deck"), "add");
    connect(build, &QPushButton::clicked, this, [this] { m_workspace.navigator().go({Destination::Place::NewDeck}); });
    showContent(makeEmptyState("lab", hasDeck ? tr("Nothing to compare with") : tr("No deck to test"),
                               hasDeck ? tr("Edit this deck or build another, then compare the two here.")
                                       : tr("The lab plays thousands of matches with a deck and shows how it does."),
                               {build}));
}

void LabPage::showContent(QWidget* content, std::optional<lab::Report> report)
{
    m_report = std::move(report);
    m_save->setEnabled(m_report.has_value());
    m_watch->setEnabled(m_report.has_value());
    replaceContent(m_results, content);
}

void LabPage::advise()
{
    m_isAdvising = true;
    showAdvice(this, m_workspace, m_form->deckId());
    m_isAdvising = false;
    m_form->reload();
    m_refresh.start();
}

void LabPage::fillWatchMenu()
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

void LabPage::watch(qint64 number)
{
    if (!m_study)
        return;
    Result<QByteArray> file = QByteArray();
    const auto record = [&file, number, study = *m_study, catalogue = m_catalogue](Progress&) {
        const Result<Match> match = lab::recordedMatch(study, catalogue, number);
        file = match ? matchFileBytes(*match) : match.error();
    };
    if (runWithProgress(this, tr("Playing the match again"), record) &&
        m_workspace.check(file ? Status() : file.error()))
        m_workspace.navigator().go({.place = Destination::Place::Replay, .matchFile = *file});
}

} // namespace everzone
