#pragma once

#include "app/gui/lab/search/question.h"
#include "app/gui/workspace/page.h"

#include <QTimer>

class QButtonGroup;
class QStackedWidget;

namespace everzone {

class ReportPane;
class SearchPane;
class StudyForm;
class Workspace;

/// Reports on many simulated matches, and searches for decks. A report has nothing to start: while the page is visible
/// it runs whatever its form and tab ask for, and so is never out of date. A search takes too long for that, and runs
/// when its button is pressed.
class LabPage : public Page {
    Q_OBJECT

public:
    explicit LabPage(Workspace& workspace);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap& state) override;
    void arrive(const Destination& destination) override;
    QList<QAction*> menuActions() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    QLayout* makeHeader();
    QLayout* makeTabs();
    QWidget* makeReportSide();
    void showLastDeck();
    void setTab(int tab);
    void refresh();
    void enableActions();

    void ask(SearchQuestion::Kind kind);
    void search();
    void playAgain();
    void saveReport();
    void advise();

    Workspace& m_workspace;
    QTimer m_refresh;          ///< Gathers several changes into one run.
    int m_tab = 0;             ///< The reports, then the searches.
    bool m_isAdvising = false; ///< Reports wait, and leave the cores to the search.

    StudyForm* m_form;
    QStackedWidget* m_panes;
    ReportPane* m_reports;
    SearchPane* m_search = nullptr; ///< Only while a search is on show.
    QButtonGroup* m_tabs;
    QList<QAction*> m_tabActions;
    QList<QAction*> m_searchActions;
    QAction* m_again = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_save = nullptr;
    QAction* m_advise = nullptr;
};

} // namespace everzone
