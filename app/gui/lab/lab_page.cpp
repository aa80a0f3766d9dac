#include "app/gui/lab/lab_page.h"

#include "app/gui/lab/advice_dialog.h"
#include "app/gui/lab/job_bar.h"
#include "app/gui/lab/opposition.h"
#include "app/gui/lab/report_pane.h"
#include "app/gui/lab/report_view.h"
#include "app/gui/lab/search/search_pane.h"
#include "app/gui/lab/study_form.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/last_deck.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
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
constexpr int matchUpsTab = 2;
constexpr int firstSearchTab = static_cast<int>(tabs.size());

struct SearchButton {
    const char* name;
    const char* title;
    const char* icon;
    Qt::Key key;
};

/// In the order of their kinds.
constexpr std::array searchButtons{
    SearchButton{"bestDeck", QT_TRANSLATE_NOOP("everzone::LabPage", "Find the best deck"), "magic", Qt::Key_F7},
    SearchButton{"bestReply", QT_TRANSLATE_NOOP("everzone::LabPage", "What beats this deck?"), "defence", Qt::Key_F8},
    SearchButton{"metagame", QT_TRANSLATE_NOOP("everzone::LabPage", "Find the metagame"), "chart", Qt::Key_F9},
};

} // namespace

LabPage::LabPage(Workspace& workspace)
    : m_workspace(workspace),
      m_form(new StudyForm(workspace)),
      m_panes(new QStackedWidget),
      m_reports(new ReportPane(workspace)),
      m_tabs(new QButtonGroup(this))
{
    makeActions();
    m_panes->addWidget(makeReportSide());
    QFrame* side = makePanel();
    side->setFixedWidth(260);
    (new QVBoxLayout(side))->addWidget(m_form);
    auto* main = new QVBoxLayout;
    main->addLayout(makeTabs());
    main->addWidget(m_panes, 1);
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
    workspace.onChange(~Subjects(Subject::Matches), this, [this] {
        if (isVisible()) {
            m_form->reload();
            m_refresh.start();
        }
    });
    connect(&m_reports->job(), &BackgroundJob::runningChanged, this, &LabPage::enableActions);
    connect(m_reports, &ReportPane::reportChanged, this, &LabPage::enableActions);
    setTab(goldfishTab);
}

void LabPage::makeActions()
{
    m_again = makeAction(this, "playAgain", tr("Play again"), "refresh", Qt::Key_F5, [this] { playAgain(); });
    m_again->setToolTip(tr("Play again with another seed"));
    m_stop = makeAction(this, "stopStudy", tr("Stop"), "stop", Qt::Key_Escape,
                        [this] { m_search ? m_search->run().stop() : m_reports->stop(); });
    m_save =
        makeAction(this, "saveReport", tr("Save the report…"), "save", QKeySequence::Save, [this] { saveReport(); });
    m_advise = makeAction(this, "labAdvice", tr("Get advice…"), "hint", Qt::Key_F6, [this] { advise(); });
}

QLayout* LabPage::makeHeader()
{
    auto* layout = new QHBoxLayout;
    layout->addWidget(makeLabel(tr("Lab"), TextRole::Title));
    layout->addStretch();
    for (int index = 0; index < std::ssize(searchButtons); ++index) {
        const SearchButton& about = searchButtons[index];
        m_searchActions << makeAction(this, fill("%1Action", about.name), tr(about.title), about.icon, about.key,
                                      [this, index] { ask(static_cast<SearchQuestion::Kind>(index)); });
        QPushButton* button = (index == 0 ? makePrimaryButton : makeButton)(about.name, tr(about.title), about.icon);
        button->setCheckable(true);
        m_tabs->addButton(button, firstSearchTab + index);
        layout->addWidget(triggering(m_searchActions.last(), button));
    }
    layout->addWidget(triggering(m_advise, makeButton("labAdviceButton", m_advise->text(), "hint")));
    return layout;
}

QWidget* LabPage::makeReportSide()
{
    auto* footer = new QHBoxLayout;
    footer->addWidget(new JobBar(m_reports->job(), [this] { m_reports->stop(); }), 1);
    footer->addWidget(makeToolButton(m_again, true));
    footer->addWidget(makeMenuButton(m_reports->watchMenu()->menuAction(), m_reports->watchMenu(), true));
    footer->addWidget(makeToolButton(m_save, true));
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(m_reports, 1);
    layout->addLayout(footer);
    return side;
}

QLayout* LabPage::makeTabs()
{
    auto* layout = new QHBoxLayout;
    for (int index = 0; index < std::ssize(tabs); ++index) {
        const Tab& tab = tabs[index];
        QToolButton* chip = makeChip(tab.name, tr(tab.title), tab.icon);
        m_tabs->addButton(chip, index);
        layout->addWidget(chip);
        connect(chip, &QToolButton::clicked, this, [this, index] { setTab(index); });
        m_tabActions << makeAction(this, fill("%1Action", tab.name), tr(tab.title), tab.icon,
                                   Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), [this, index] { setTab(index); });
    }
    layout->addStretch();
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
    showLastDeck();
    setTab(std::clamp(state.value("tab").toInt(), 0, static_cast<int>(m_tabs->buttons().size()) - 1));
}

void LabPage::arrive(const Destination& destination)
{
    using enum Destination::Place;
    if (destination.tournamentId != 0)
        Opposition(m_workspace).setSource(destination.tournamentId);
    m_form->reload();
    if (destination.deckId != 0) {
        setLastDeck(destination.deckId);
        m_form->setDeck(destination.deckId);
    }
    if (destination.place == BestDeck || destination.place == BestReply)
        ask(destination.place == BestDeck ? SearchQuestion::Kind::BestDeck : SearchQuestion::Kind::BestReply);
    else
        setTab(destination.place == GoldfishReport ? goldfishTab : destination.tournamentId != 0 ? matchUpsTab : m_tab);
}

QList<QAction*> LabPage::menuActions() const
{
    return m_searchActions + QList<QAction*>{m_advise, nullptr} + m_tabActions +
           QList<QAction*>{nullptr, m_again, m_stop, nullptr, m_reports->watchMenu()->menuAction(), m_save};
}

void LabPage::showEvent(QShowEvent* /*event*/)
{
    showLastDeck();
}

void LabPage::showLastDeck()
{
    if (lastDeckId() != m_form->deckId() && m_workspace.deck(lastDeckId()))
        m_form->setDeck(lastDeckId());
    else
        m_form->reload();
    m_refresh.start();
}

void LabPage::setTab(int tab)
{
    if (std::exchange(m_tab, tab) != tab) {
        m_reports->clear();
        delete std::exchange(m_search, nullptr);
    }
    m_tabs->button(tab)->setChecked(true);
    if (tab < firstSearchTab) {
        m_form->setKind(tabs[tab].kind, tab == accountTab);
    } else if (!m_search) {
        const auto kind = static_cast<SearchQuestion::Kind>(tab - firstSearchTab);
        m_form->setKind(kind);
        m_search = new SearchPane(m_workspace, SearchRun::of(m_workspace, kind), {m_again, m_save});
        m_panes->setCurrentIndex(m_panes->addWidget(m_search));
        connect(m_search, &SearchPane::searchWanted, this, &LabPage::search);
        connect(&m_search->run(), &SearchRun::changed, m_search, [this] { enableActions(); });
    }
    enableActions();
    m_refresh.start();
}

void LabPage::refresh()
{
    if (!isVisible() || m_isAdvising)
        return;
    if (m_search)
        m_search->setAsked(m_form->question());
    else if (const std::optional<lab::Study> study = m_form->study())
        m_reports->play(*study, m_tab == accountTab);
    else
        m_reports->showNothingToStudy(m_form->deckId() != 0);
    enableActions();
}

void LabPage::enableActions()
{
    const bool hasDeck = m_form->deckId() != 0;
    for (QAction* action : {m_advise, m_searchActions[0], m_searchActions[1]})
        action->setEnabled(hasDeck);
    m_again->setEnabled(m_search ? m_search->run().hasAnswer() : hasDeck);
    m_stop->setEnabled((m_search ? m_search->run().job() : m_reports->job()).isRunning());
    m_save->setEnabled(m_search ? m_search->run().hasAnswer() : m_reports->report().has_value());
}

void LabPage::ask(SearchQuestion::Kind kind)
{
    const int tab = firstSearchTab + static_cast<int>(kind);
    const bool comesBack = m_tab != tab;
    setTab(tab);
    const SearchRun& run = m_search->run();
    const bool isCurrent =
        run.question() == m_form->question() && run.catalogue().isSameSnapshot(m_workspace.catalogue());
    // The button is also the way back to a search, and a metagame has taken too long to be dropped unasked.
    const bool keeps =
        comesBack ? isCurrent || kind == SearchQuestion::Kind::Metagame : isCurrent && !run.wasCutShort();
    if (!run.hasBegun() || !keeps)
        search();
}

void LabPage::search()
{
    const SearchQuestion question = m_form->question();
    m_search->setAsked(question);
    m_search->run().start(question);
}

void LabPage::playAgain()
{
    m_form->pickNewSeed();
    if (m_search)
        search();
}

void LabPage::saveReport()
{
    const SearchRun* run = m_search ? &m_search->run() : nullptr;
    const lab::Report report = run ? reportOf(run->question(), run->answer(), run->catalogue()) : *m_reports->report();
    askToSaveReport(this, m_workspace, report);
}

void LabPage::advise()
{
    m_isAdvising = true;
    showAdvice(this, m_workspace, m_form->deckId());
    m_isAdvising = false;
    m_form->reload();
    m_refresh.start();
}

} // namespace everzone
