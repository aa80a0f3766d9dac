#pragma once

#include "app/gui/lab/search/search_run.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace everzone {

class Workspace;

/// Shows a search as it goes, then its answer, with the buttons that put the answer to use.
class SearchPane : public QWidget {
    Q_OBJECT

public:
    /// The page's actions get a button each at its foot.
    SearchPane(Workspace& workspace, SearchRun& run, const QList<QAction*>& pageActions);

    SearchRun& run() const { return m_run; }
    /// What the side panel asks now, which the search on show may no longer answer.
    void setAsked(const SearchQuestion& question);

signals:
    void searchWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeNotice();
    void showStage();
    QWidget* makeInvitation();
    QWidget* makeProgress();
    void showStanding();

    Workspace& m_workspace;
    SearchRun& m_run;
    SearchQuestion m_asked;
    QScrollArea* m_content;
    QLabel* m_notice;
    QWidget* m_checkBar;
    QPushButton* m_saveDecks;
    QPushButton* m_apply;
};

} // namespace everzone
