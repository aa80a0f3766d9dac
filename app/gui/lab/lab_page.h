#pragma once

#include "app/gui/workspace/background.h"
#include "app/gui/workspace/page.h"
#include "app/render/lab/report.h"
#include "core/lab/study.h"

#include <QTimer>

class QButtonGroup;
class QMenu;
class QScrollArea;

namespace everzone {

class StudyForm;
class Workspace;

/// Reports on many simulated matches. There is nothing to start: while the page is visible it runs whatever its form
/// and tab ask for, so that the report on show is never out of date.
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
    QLayout* makeTabs();
    QLayout* makeHeader();
    void setTab(int tab);
    bool showsOneMatch() const;

    void refresh();
    void run();
    void showStopped();
    void showNothingToStudy();
    void showContent(QWidget* content, std::optional<lab::Report> report = std::nullopt);

    void advise();
    void fillWatchMenu();
    void watch(qint64 number);

    Workspace& m_workspace;
    BackgroundJob m_job;
    QTimer m_refresh; ///< Gathers several changes into one run.
    int m_tab = 0;
    bool m_isAdvising = false;         ///< Reports wait, and leave the cores to the search.
    std::optional<lab::Study> m_study; ///< What is on show or under way.
    Catalogue m_catalogue;
    std::optional<lab::Report> m_report;

    StudyForm* m_form;
    QScrollArea* m_results;
    QButtonGroup* m_tabs;
    QMenu* m_watchMenu;
    QList<QAction*> m_tabActions;
    QAction* m_again = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_watch = nullptr;
    QAction* m_save = nullptr;
    QAction* m_advise = nullptr;
};

} // namespace everzone
