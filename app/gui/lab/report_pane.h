#pragma once

#include "app/gui/workspace/background.h"
#include "app/render/lab/report.h"
#include "core/lab/study.h"

#include <QScrollArea>

class QMenu;

namespace everzone {

class Workspace;

/// Plays a study and shows its report, or one of its matches told in words.
class ReportPane : public QScrollArea {
    Q_OBJECT

public:
    explicit ReportPane(Workspace& workspace);

    /// Does nothing if that very study is on show or under way.
    void play(const lab::Study& study, bool isOneMatch);
    void showNothingToStudy(bool hasDeck);
    void stop();
    /// Drops what is on show or under way.
    void clear();

    BackgroundJob& job() { return m_job; }
    const std::optional<lab::Report>& report() const { return m_report; }
    /// The matches that can be opened on the table. It is disabled while there is none.
    QMenu* watchMenu() const { return m_watchMenu; }

signals:
    void reportChanged();

private:
    void run();
    void showContent(QWidget* content, std::optional<lab::Report> report = std::nullopt);
    void fillWatchMenu();
    void watch(qint64 number);

    Workspace& m_workspace;
    BackgroundJob m_job;
    std::optional<lab::Study> m_study;
    bool m_isOneMatch = false;
    Catalogue m_catalogue;
    std::optional<lab::Report> m_report;
    QMenu* m_watchMenu;
};

} // namespace everzone
