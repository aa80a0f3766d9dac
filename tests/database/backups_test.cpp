#include "database/picture_store.h"
#include "database/restore.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class BackupsTest : public QObject {
    Q_OBJECT

    const QDateTime m_noon = QDateTime(QDate(2026, 3, 10), QTime(12, 0));

private slots:
    void oneBackupIsTakenADay()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        for (const QDateTime& time : {m_noon, m_noon.addSecs(3600), m_noon.addDays(1)})
            VERIFY_OK(backUpDaily(library->connection(), time));
        const QList<Backup> backups = backupsOf(scratch.path());
        QCOMPARE(backups.size(), 2);
        QCOMPARE(backups.first().time, m_noon.addDays(1));
        QCOMPARE(contentsOfLibrary(backups.first().path), contentsOfLibrary(scratch.path()));
    }

    void oldBackupsThinOutToDaysWeeksAndMonths()
    {
        QList<Backup> kept;
        const QDateTime today = m_noon.addDays(1000);
        for (int day = 0; day <= 1000; ++day) {
            kept.prepend({QString::number(day), m_noon.addDays(day)});
            for (const Backup& surplus : surplusBackups(kept))
                kept.removeIf([&](const Backup& backup) { return backup.path == surplus.path; });
        }
        const auto keptBetween = [&](int newest, int oldest) {
            return std::ranges::count_if(kept, [&](const Backup& backup) {
                return backup.time.daysTo(today) >= newest && backup.time.daysTo(today) <= oldest;
            });
        };
        QVERIFY(kept.size() <= 42);
        QCOMPARE(keptBetween(0, 6), 7);
        for (int week = 1; week < 7; ++week)
            QVERIFY(keptBetween(week * 7, week * 7 + 6) >= 1);
        for (int month = 2; month < 22; ++month)
            QVERIFY(keptBetween(month * 31, month * 31 + 30) >= 1);
    }

    void aBusyDayKeepsItsFirstBackupAndTheDaysBefore()
    {
        QList<Backup> backups{{"yesterday", m_noon.addDays(-1)}, {"last year", m_noon.addYears(-1)}};
        for (int minute = 0; minute < 50; ++minute)
            backups.prepend({QString::number(minute), m_noon.addSecs(60 * minute)});
        const QList<Backup> surplus = surplusBackups(backups);
        QCOMPARE(surplus.size(), 39);
        QCOMPARE(surplus.first().path, "39");
        QCOMPARE(surplus.last().path, "1");
    }

    void aDamagedLibraryPushesOutNoBackup()
    {
        const ScratchLibrary scratch;
        VERIFY_OK(backUpDaily(openLibrary(scratch.path())->connection(), m_noon));
        damageFile(scratch.path());
        const auto damaged = Connection::open(scratch.path(), Connection::Mode::ReadWrite);
        for (int day = 1; day < 60; ++day)
            QCOMPARE(backUpDaily(**damaged, m_noon.addDays(day)).error().id, "library-damaged");
        QCOMPARE(QDir(backupFolderOf(scratch.path())).entryList(QDir::Files).size(), 1);
        QCOMPARE(latestGoodBackup(scratch.path())->time, m_noon);
    }

    void theLatestGoodBackupSkipsADamagedOne()
    {
        const ScratchLibrary scratch;
        for (const QDateTime& time : {m_noon, m_noon.addDays(1)})
            VERIFY_OK(backUpDaily(openLibrary(scratch.path())->connection(), time));
        damageFile(backupsOf(scratch.path()).first().path);
        QCOMPARE(latestGoodBackup(scratch.path())->time, m_noon);
    }

    void aRestoreIsSeenByAnOpenLibraryAndCanBeTakenBack()
    {
        const ScratchLibrary source(Seed::Starter);
        const ScratchLibrary scratch;
        const QString before = contentsOfLibrary(scratch.path());
        const auto window = openLibrary(scratch.path());
        QCOMPARE(source.run({"backup", source.file("copy.db")}).status, 0);

        const CliRun restore = scratch.run({"restore", source.file("copy.db"), "--json"});
        QCOMPARE(restore.status, 0);
        QVERIFY(window->changedOutside());
        QCOMPARE(window->decks()->size(), 6);
        QCOMPARE(contentsOfLibrary(scratch.path()), contentsOfLibrary(source.path()));
        QVERIFY(!window->connection().run("DELETE FROM cards"));

        QCOMPARE(scratch.run({"restore", restore.json()["previous"].toString()}).status, 0);
        QCOMPARE(contentsOfLibrary(scratch.path()), before);
    }

    void aRestoreKeepsADamagedLibraryAside()
    {
        const ScratchLibrary scratch;
        const QString before = contentsOfLibrary(scratch.path());
        QCOMPARE(scratch.run({"deck", "list"}).status, 0);
        damageFile(scratch.path());
        const QByteArray damaged = contentsOf(scratch.path());
        const QString backup = scratch.run({"backups", "--json"}).json()[0]["file"].toString();

        const CliRun refused = scratch.run({"deck", "list"});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.messages.contains(backup), qPrintable(refused.messages));
        const CliRun restore = scratch.run({"restore", backup, "--json"});
        QCOMPARE(restore.status, 0);
        QCOMPARE(contentsOfLibrary(scratch.path()), before);
        QCOMPARE(contentsOf(restore.json()["previous"].toString()), damaged);
    }

    void aBadBackupIsRefusedAndChangesNothing()
    {
        const ScratchLibrary scratch;
        QCOMPARE(scratch.run({"backup", scratch.file("damaged.db")}).status, 0);
        damageFile(scratch.file("damaged.db"));
        const QByteArray before = contentsOf(scratch.path());
        for (const QString& backup : {scratch.file("damaged.db"), scratch.file("missing.db"),
                                      writtenFile(scratch.file("empty.db"), {}), dataPath("catalogue.csv")}) {
            const CliRun restore = scratch.run({"restore", backup});
            QCOMPARE(restore.status, 2);
            QVERIFY(restore.messages.contains(QFileInfo(backup).fileName()));
            QCOMPARE(contentsOf(scratch.path()), before);
        }
    }

    void aBackupIsNeverWrittenOverTheLibraryOrHalfWay()
    {
        const ScratchLibrary scratch;
        QCOMPARE(scratch.run({"backup", scratch.path()}).status, 2);
        const CliRun nowhere = scratch.run({"backup", scratch.file("no folder/copy.db")});
        QCOMPARE(nowhere.status, 2);
        QVERIFY(nowhere.messages.contains("copy.db"));
        QCOMPARE(QDir(scratch.file(".")).entryList(QDir::Files), QStringList{"library.db"});
    }

    void anUnusedPictureIsKeptForAMonth()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const Card plain = *library->catalogue()->find(u"T-N01");
        Card pictured = plain;
        pictured.picture = "used";
        VERIFY_OK(library->apply({.cards = {{plain, pictured}}, .pictures = {{"used", "1"}, {"unused", "2"}}}));
        for (const int days : {0, 20})
            VERIFY_OK(dropUnusedPictures(library->connection(), m_noon.addDays(days)));
        QCOMPARE(*library->picture("unused"), "2");
        VERIFY_OK(dropUnusedPictures(library->connection(), m_noon.addDays(40)));
        QCOMPARE(*library->picture("unused"), "");
        QCOMPARE(*library->picture("used"), "1");
    }
};

EVERZONE_TEST(BackupsTest)
#include "backups_test.moc"
