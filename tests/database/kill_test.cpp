#include "database/schema.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

using namespace everzone;
using namespace everzone::test;

/// Kills the real command line in the middle of its work. EVERZONE_KILLS sets the number of kills in all.
class KillTest : public QObject {
    Q_OBJECT

    static constexpr int kindsOfWork = 4;

    ScratchLibrary m_scratch;
    QRandomGenerator m_random{7};

    static void start(QProcess& program, const QString& library, const QStringList& arguments)
    {
        program.setStandardOutputFile(QProcess::nullDevice());
        program.start(QCoreApplication::applicationDirPath() + "/everzone-cli",
                      QStringList{"--library", library} + arguments);
        QVERIFY(program.waitForStarted());
    }

    /// Read after the rollback that a kill calls for, and with the version from before any migration.
    static QString stateOf(const QString& library)
    {
        const auto version = schemaVersionOf(library);
        if (!version)
            return version.error().text();
        if (const Status sound = checkIntegrity(**Connection::open(library, Connection::Mode::ReadOnly)); !sound)
            return sound.error().text();
        return QString::number(*version) + '\n' + contentsOfLibrary(library);
    }

    /// The journal exists exactly while a transaction is writing.
    static bool waitForJournal(QProcess& program, const QString& library, bool exists)
    {
        while (QFileInfo::exists(library + "-journal") != exists) {
            if (program.waitForFinished(0) || program.state() == QProcess::NotRunning)
                return false;
            QThread::usleep(50);
        }
        return true;
    }

    QString bigCardList() const
    {
        QByteArray list = "code,name_en,kind,race,resources,attack,defence,range,terrain\n";
        for (int number = 0; number < 3000; ++number)
            list += QString("K-%1,Card %1,unit,numan,1,2,3,4,land\n").arg(number).toUtf8();
        return writtenFile(m_scratch.file("cards.csv"), list);
    }

    void killRepeatedly(const QByteArray& original, const QStringList& arguments)
    {
        const QTemporaryDir folder;
        int copies = 0;
        const auto freshCopy = [&] {
            return writtenFile(folder.filePath(QString::number(++copies) + ".db"), original);
        };
        const QString before = stateOf(freshCopy());

        const QString finished = freshCopy();
        QProcess program;
        QElapsedTimer clock;
        clock.start();
        start(program, finished, arguments);
        const qint64 writeBegan = waitForJournal(program, finished, true) ? clock.nsecsElapsed() / 1000 : 0;
        waitForJournal(program, finished, false);
        const qint64 writeEnded = clock.nsecsElapsed() / 1000;
        QVERIFY(program.state() == QProcess::NotRunning || program.waitForFinished(120'000));
        QCOMPARE(program.exitCode(), 0);
        const QString after = stateOf(finished);
        QVERIFY(after != before);

        const int wanted =
            qEnvironmentVariableIsSet("EVERZONE_KILLS") ? qEnvironmentVariableIntValue("EVERZONE_KILLS") : 24;
        int kills = 0;
        int withinWrite = 0;
        for (int attempt = 0; kills < wanted / kindsOfWork && attempt < wanted * 10; ++attempt) {
            const QString library = freshCopy();
            start(program, library, arguments);
            // A third of the kills fall anywhere; the others are aimed at the transaction itself.
            const bool isAimed = attempt % 3 != 0 && waitForJournal(program, library, true);
            QThread::usleep(m_random.bounded(1 + (isAimed ? writeEnded - writeBegan : writeEnded)));
            program.kill();
            program.waitForFinished();
            kills += program.exitStatus() == QProcess::CrashExit ? 1 : 0;
            withinWrite += QFileInfo::exists(library + "-journal") ? 1 : 0;
            const QString state = stateOf(library);
            QVERIFY2(state == before || state == after, qPrintable(state.left(300)));
        }
        QCOMPARE(kills, wanted / kindsOfWork);
        qInfo("%d kills, %d of them within a transaction", kills, withinWrite);
    }

private slots:
    void duringAnEdit()
    {
        killRepeatedly(contentsOf(m_scratch.path()), {"deck", "import", dataPath("decks/legal-exactly-50.txt")});
    }

    void duringAnImport() { killRepeatedly(contentsOf(m_scratch.path()), {"cards", "import", bigCardList()}); }

    void duringAMigration()
    {
        const QString old = m_scratch.file("old.db");
        VERIFY_OK(migrate(**Connection::open(old, Connection::Mode::ReadWrite), 1));
        killRepeatedly(contentsOf(old), {"deck", "list"});
    }

    void duringARestore()
    {
        const ScratchLibrary backup(Seed::Starter);
        QCOMPARE(backup.run({"cards", "import", bigCardList()}).status, 0);
        killRepeatedly(contentsOf(m_scratch.path()), {"restore", backup.path()});
    }
};

EVERZONE_TEST(KillTest)
#include "kill_test.moc"
