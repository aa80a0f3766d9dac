#pragma once

#include "app/gui/workspace/page.h"
#include "core/base/result.h"

#include <QHash>

class QStackedWidget;
class QToolButton;

namespace everzone {

class ErrorBanner;
class Workspace;

/// The inside of the window: the rail, the pages and the notices, for one workspace, language and theme.
class PageHost : public QWidget {
    Q_OBJECT

public:
    /// `states` is what saveState() gave.
    PageHost(Workspace& workspace, QVariantMap states);

    QVariantMap saveState() const;
    void showPage(const QString& id);
    const QString& currentPageId() const { return m_currentId; }
    Page* currentPage() const { return m_pages.value(m_currentId); }
    void withdrawError(const Error& error);

signals:
    void pageShown();
    void restoreWanted();

private:
    QWidget* makeRail();
    void go(const Destination& destination);
    void showError(const Error& error);

    Workspace& m_workspace;
    QVariantMap m_states;
    QString m_currentId;
    QHash<QString, Page*> m_pages;
    QHash<QString, QToolButton*> m_railButtons;
    QStackedWidget* m_stack;
    ErrorBanner* m_banner;
};

} // namespace everzone
