#include "app/gui/workspace/background.h"
#include "tests/support/library_probe.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QUndoStack>

using namespace everzone;
using namespace everzone::test;

class BackgroundTest : public QObject {
    Q_OBJECT

    static void workUntilCancelled(Progress& progress)
    {
        progress.total = 4;
        progress.done = 1;
        while (!progress.cancelled)
            QThread::msleep(1);
    }

    /// Clicks Cancel as soon as a progress dialog shows a quarter done, which only a living window can do.
    static std::unique_ptr<QTimer> cancelAtAQuarter()
    {
        auto timer = std::make_unique<QTimer>();
        timer->callOnTimeout([] {
            const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->maximum() > 0 && dialog->value() * 4 == dialog->maximum())
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        timer->start(10);
        return timer;
    }

private slots:
    void cancellingLongWorkInTheWindowStoresNothing()
    {
        const WindowDriver driver(Seed::TestCards);
        Workspace& workspace = driver.workspace();
        const QString before = contentsOfLibrary(driver.scratch().path());
        const auto user = cancelAtAQuarter();
        QVERIFY(!workspace.applyLarge(driver.window(), "Import",
                                      {.decks = {{std::nullopt, Deck{.id = 1, .name = "A"}}}}, Workspace::Backup::None,
                                      [](Library& library, Progress& progress) {
                                          workUntilCancelled(progress);
                                          return library.setSetting("half", "done");
                                      }));
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(contentsOfLibrary(driver.scratch().path()), before);
        QCOMPARE(workspace.setting("half"), "");
        QVERIFY(workspace.decks().isEmpty());
        QVERIFY(!workspace.undoStack().canUndo());
        QCOMPARE(driver.shownError(), "");
    }

    void aNewStartCancelsTheWorkUnderWayAndDropsItsResult()
    {
        BackgroundJob job;
        QList<int> results;
        qint64 shown = 0;
        connect(&job, &BackgroundJob::progressed, this, [&](qint64 done) { shown = done; });
        const auto keep = [&](int result) { results << result; };
        job.start(
            [](Progress& progress) {
                workUntilCancelled(progress);
                return 1;
            },
            keep);
        QTRY_COMPARE(shown, 1);
        job.start([](Progress&) { return 2; }, keep);
        QTRY_VERIFY(!job.isRunning());
        job.start([](Progress&) { return 3; }, keep);
        job.cancelAndWait();
        QCoreApplication::processEvents();
        QCOMPARE(results, QList{2});
    }

    void aChangeSaysWhatItTouched()
    {
        const ScratchLibrary scratch;
        const auto workspace = *Workspace::open(scratch.path());
        QList<ChangeEvent> events;
        connect(workspace.get(), &Workspace::changed, this, [&](const ChangeEvent& event) { events << event; });
        const qint64 id = workspace->addDeck("Add", {.name = "A"});
        QVERIFY(workspace->apply("Set", {.settings = {{std::nullopt, Setting{"key", "value"}}}}));
        QCOMPARE(events.size(), 2);
        QCOMPARE(events[0].subjects, Subject::Decks | Subject::Versions);
        QVERIFY(events[0].affectsDeck(id) && !events[0].affectsDeck(id + 1));
        QCOMPARE(events[1].subjects, Subjects(Subject::Settings));
    }
};

EVERZONE_TEST(BackgroundTest)
#include "background_test.moc"
