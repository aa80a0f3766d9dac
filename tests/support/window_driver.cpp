#include "tests/support/window_driver.h"

#include "app/gui/shell/main_window.h"
#include "core/base/startup.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QProgressDialog>
#include <QRadioButton>
#include <QTest>
#include <QTimer>

#include <deque>

namespace everzone::test {
namespace {

std::deque<std::function<void(QWidget*)>> dialogActs;

/// Hands each newly opened dialog to the next act that is waiting for one.
void watchDialogs()
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialogActs.empty() || !dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("handled").toBool())
        return;
    dialog->setProperty("handled", true);
    // From a timer of its own: this one would not fire again while the act opens a further dialog.
    QTimer::singleShot(0, dialog, [dialog = QPointer(dialog), act = std::move(dialogActs.front())] {
        dialog->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(dialog);
        act(dialog);
        // A failed check returns early, and must not leave the test waiting on the dialog.
        if (dialog && QTest::currentTestFailed())
            dialog->close();
    });
    dialogActs.pop_front();
}

/// Without a window manager, nothing gives the focus back when a dialog closes.
QWidget* focusedWidget()
{
    QCoreApplication::processEvents();
    if (!QApplication::focusWidget() || !QApplication::focusWidget()->isVisible()) {
        QWidget* window = QApplication::activeModalWidget();
        for (QWidget* candidate : QApplication::topLevelWidgets()) {
            if (!window && qobject_cast<MainWindow*>(candidate))
                window = candidate;
        }
        window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window);
    }
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

} // namespace

QWidget* findWidget(QWidget* root, const QString& name)
{
    QWidget* found = nullptr;
    const auto isThere = [&] {
        for (QWidget* widget : root->findChildren<QWidget*>(name)) {
            if (!found && widget->isVisible())
                found = widget;
        }
        return found != nullptr;
    };
    if (!isThere() && !QTest::qWaitFor(isThere))
        qFatal("There is no visible widget called %s", qPrintable(name));
    return found;
}

void click(QWidget* root, const QString& name)
{
    QWidget* widget = findWidget(root, name);
    const bool reactsOnlyAtItsBox = qobject_cast<QCheckBox*>(widget) || qobject_cast<QRadioButton*>(widget);
    QTest::mouseClick(widget, Qt::LeftButton, {}, reactsOnlyAtItsBox ? QPoint(7, widget->height() / 2) : QPoint());
    QCoreApplication::processEvents();
}

void type(const QString& text)
{
    for (const QChar character : text) {
        if (character.unicode() < 0x80)
            QTest::keyClick(focusedWidget(), character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, focusedWidget(), Qt::Key_unknown, QString(character), {});
    }
    QCoreApplication::processEvents();
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focusedWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

bool dropOn(QObject* target, const QPoint& point, const QMimeData& contents)
{
    QDragEnterEvent enter(point, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    QDropEvent drop(point, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &drop);
    return enter.isAccepted();
}

bool dropFilesOn(QObject* target, const QPoint& point, const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData files;
    files.setUrls(urls);
    return dropOn(target, point, files);
}

void onNextDialog(std::function<void(QWidget* dialog)> act)
{
    static QTimer* const watch = [] {
        auto* timer = new QTimer(qApp);
        QObject::connect(timer, &QTimer::timeout, &watchDialogs);
        return timer;
    }();
    watch->start(10);
    dialogActs.push_back(std::move(act));
}

void chooseFileInNextDialog(const QString& path)
{
    onNextDialog([path](QWidget* widget) {
        auto* dialog = qobject_cast<QFileDialog*>(widget);
        QVERIFY2(dialog, widget->metaObject()->className());
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        find<QLineEdit>(dialog, "fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

WindowDriver::WindowDriver(Seed seed) : m_scratch(seed)
{
    preferences().clear();
    start();
}

WindowDriver::~WindowDriver()
{
    m_window.reset();
    dialogActs.clear();
    preferences().clear();
    setLanguage(Language::English);
}

void WindowDriver::start()
{
    applyTheme(preferredTheme());
    auto workspace = Workspace::open(m_scratch.path());
    if (!workspace)
        qFatal("%s", qPrintable(workspace.error().text()));
    m_window = std::make_unique<MainWindow>(*std::move(workspace));
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not open");
}

QWidget* WindowDriver::window() const
{
    return m_window.get();
}

Workspace& WindowDriver::workspace() const
{
    return m_window->workspace();
}

void WindowDriver::showPage(const QString& id) const
{
    click(window(), "rail-" + id);
}

void WindowDriver::trigger(const QString& actionName) const
{
    // Two pages may each have an action of that name.
    QAction* chosen = nullptr;
    for (QAction* action : window()->findChildren<QAction*>(actionName)) {
        const auto* owner = qobject_cast<QWidget*>(action->parent());
        if (action->isEnabled() && (!chosen || (owner && owner->isVisible())))
            chosen = action;
    }
    if (!chosen)
        qFatal("There is no enabled action called %s", qPrintable(actionName));
    chosen->trigger();
    QCoreApplication::processEvents();
}

void WindowDriver::restart()
{
    m_window->close();
    m_window.reset();
    start();
}

QString WindowDriver::shownError() const
{
    const auto* text = window()->findChild<QLabel*>("errorText");
    return text && text->isVisible() ? text->text() : QString();
}

} // namespace everzone::test
