#pragma once

#include "app/gui/workspace/workspace.h"
#include "tests/support/scratch_library.h"

#include <QWidget>

#include <functional>

namespace everzone {
class MainWindow;
}

namespace everzone::test {

/// The visible widget of that object name; a missing one ends the test run.
QWidget* findWidget(QWidget* root, const QString& name);

template <typename Widget>
Widget* find(QWidget* root, const QString& name)
{
    auto* widget = qobject_cast<Widget*>(findWidget(root, name));
    if (!widget)
        qFatal("The widget %s is of another class", qPrintable(name));
    return widget;
}

void click(QWidget* root, const QString& name);

/// Types into the focused widget; unlike QTest::keyClicks it takes any character.
void type(const QString& text);
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// Drags the contents onto a widget or a window and lets go. Says whether the drag was welcome there.
bool dropOn(QObject* target, const QPoint& point, const QMimeData& contents);
bool dropFilesOn(QObject* target, const QPoint& point, const QStringList& paths);

/// Acts on the next modal dialog that opens, progress dialogs aside. Call it before what opens the dialog; several
/// calls queue up.
void onNextDialog(std::function<void(QWidget* dialog)> act);
/// Answers the next file dialog with this path.
void chooseFileInNextDialog(const QString& path);

/// The real main window at 1280×720 on a real library file.
class WindowDriver {
public:
    explicit WindowDriver(Seed seed = Seed::Starter);
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    QWidget* window() const;
    Workspace& workspace() const;
    const ScratchLibrary& scratch() const { return m_scratch; }

    /// Clicks the rail: "cards", "decks", "play", "lab" or "tournament".
    void showPage(const QString& id) const;
    /// Triggers the enabled action of that object name, as its menu entry would.
    void trigger(const QString& actionName) const;
    /// Closes the window and the library, and opens both again.
    void restart();

    /// The error that the window is showing, or an empty text.
    QString shownError() const;

private:
    void start();

    ScratchLibrary m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace everzone::test
