#include "app/gui/shell/main_window.h"
#include "app/gui/shell/window_inbox.h"
#include "core/base/startup.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QtConcurrentRun>

using namespace everzone;
using namespace everzone::test;

class DoubleClickTest : public QObject {
    Q_OBJECT

    /// What a second program does, while this thread's events go on. Says whether a window took the file.
    static bool doubleClick(const QString& library, const QString& path)
    {
        const auto taken = QtConcurrent::run([&] { return WindowInbox(library).handOver(path); });
        return QTest::qWaitFor([&] { return taken.isFinished(); }, 20'000) && taken.result();
    }

    static MainWindow& windowOf(const WindowDriver& driver) { return *static_cast<MainWindow*>(driver.window()); }

    static bool showsAMatch(const WindowDriver& driver)
    {
        return std::ranges::any_of(driver.window()->findChildren<QWidget*>("table"), &QWidget::isVisible);
    }

    const QString m_match = dataPath("matches/longer-range-strikes-first.json");

private slots:
    void cleanupTestCase() { QDir(cacheFolder()).removeRecursively(); }

    void aMatchFileOpensInTheRunningWindow_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("its own ending") << "Niccolò.EZMATCH";
        QTest::newRow("json") << "match.json";
    }

    void aMatchFileOpensInTheRunningWindow()
    {
        QFETCH(QString, name);
        const WindowDriver driver(Seed::Empty);
        WindowInbox inbox(driver.scratch().path());
        windowOf(driver).receiveFrom(inbox);
        QVERIFY(doubleClick(driver.scratch().path(), writtenFile(driver.scratch().file(name), contentsOf(m_match))));
        QTRY_VERIFY(showsAMatch(driver));
    }

    void aPackOpensThereOnceTheOpenDialogHasClosed()
    {
        const ScratchLibrary author;
        const QString pack = author.file("cards.ezpack");
        QCOMPARE(author.run({"cards", "export", pack}).status, 0);
        const WindowDriver driver(Seed::Empty);
        WindowInbox inbox(driver.scratch().path());
        windowOf(driver).receiveFrom(inbox);
        QDialog busy(driver.window());
        busy.open();
        QVERIFY(doubleClick(driver.scratch().path(), pack));
        QTest::qWait(50);
        QCOMPARE(QApplication::activeModalWidget(), &busy);

        busy.close();
        QString opened;
        onNextDialog([&](QWidget* dialog) {
            opened = dialog->metaObject()->className();
            dialog->close();
        });
        QTRY_COMPARE(opened, "everzone::PackDialog");
    }

    void aFaultyMatchFileIsNamedAndThePageStays()
    {
        const WindowDriver driver(Seed::Empty);
        windowOf(driver).openFile(dataPath("matches/illegal-two-supports.json"));
        QTRY_VERIFY(driver.shownError().contains("illegal-two-supports.json, move"));
        QVERIFY(!showsAMatch(driver));
    }

    void onlyAWindowOnThatLibraryTakesTheFile()
    {
        const ScratchLibrary first(Seed::Empty);
        const ScratchLibrary second(Seed::Empty);
        WindowInbox inbox(first.path());
        QVERIFY(!doubleClick(second.path(), m_match));
        // The window is still starting, and has yet to ask for its files.
        QVERIFY(doubleClick(first.path(), m_match));
        QStringList opened;
        inbox.deliverTo([&](const QString& path) { opened << path; });
        QCOMPARE(opened, QStringList{m_match});

        inbox.follow(second.path());
        QVERIFY(!doubleClick(first.path(), m_match));
        QVERIFY(doubleClick(second.path(), m_match));
        QCOMPARE(opened.size(), 2);
    }

    void aSecondWindowTakesOverWhenTheFirstCloses()
    {
        const ScratchLibrary scratch(Seed::Empty);
        auto first = std::make_unique<WindowInbox>(scratch.path());
        WindowInbox second(scratch.path());
        QStringList opened;
        second.deliverTo([&](const QString& path) { opened << path; });
        first.reset();
        QTest::qWait(200);
        QVERIFY(doubleClick(scratch.path(), m_match));
        QCOMPARE(opened, QStringList{m_match});
    }

    void aWindowThatDoesNotAnswerNeverGetsTheFileLate()
    {
        const ScratchLibrary scratch(Seed::Empty);
        WindowInbox stuck(scratch.path());
        QVERIFY(!WindowInbox(scratch.path()).handOver(m_match, std::chrono::milliseconds(50)));
        QStringList opened;
        stuck.deliverTo([&](const QString& path) { opened << path; });
        QCOMPARE(opened, QStringList());
    }
};

EVERZONE_TEST(DoubleClickTest)
#include "double_click_test.moc"
