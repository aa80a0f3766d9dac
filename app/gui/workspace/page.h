#pragma once

#include "app/gui/workspace/navigator.h"

#include <QVariantMap>
#include <QWidget>

namespace everzone {

/// One entry of the rail. A page is built when first shown, and built anew when the language, the theme or the
/// library changes, so it needs no code to retranslate itself: only to say and restore where the user was.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Also kept across restarts. What it names may be gone by then.
    virtual QVariantMap saveState() const = 0;
    virtual void restoreState(const QVariantMap& state) = 0;

    /// The page has just been shown because of this wish.
    virtual void arrive(const Destination& destination) = 0;

    /// The page's own menu in the menu bar, while it is shown: every action of the page, with its shortcut.
    /// A null entry is a separator.
    virtual QList<QAction*> menuActions() const = 0;

    /// What Undo and Redo mean here in place of the library's history, such as taking back a move. While the first is
    /// not null, the history is out of reach, even if the action is disabled.
    virtual QAction* undoAction() const { return nullptr; }
    virtual QAction* redoAction() const { return nullptr; }

signals:
    /// undoAction() or redoAction() now gives another answer.
    void undoActionChanged();
};

} // namespace everzone
