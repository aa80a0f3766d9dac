#include "core/base/files.h"
#include "core/exchange/file_bundle.h"
#include "database/restore.h"
#include "database/staged_copy.h"
#include "database/version_store.h"
#include "tests/support/library_probe.h"
#include "tests/support/platform.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <filesystem>

using namespace everzone;
using namespace everzone::test;

class LibrarySafetyTest : public QObject {
    Q_OBJECT

    /// Makes `path` what a program leaves that is killed in the middle of a write to a copy of the library.
    static void makeCrashedCopy(const QString& library, const QString& path)
    {
        const auto writer = Connection::open(library, Connection::Mode::ReadWrite);
        for (const char* sql : {"PRAGMA cache_size = 1", "BEGIN IMMEDIATE", "UPDATE cards SET owned = 77",
                                "INSERT INTO pictures (hash, image) VALUES ('x', zeroblob(900000))"})
            VERIFY_OK((*writer)->run(sql));
        QVERIFY(QFile::copy(library, path) && QFile::copy(library + "-journal", path + "-journal"));
    }

    static bool isPrivate(const QString& path)
    {
        return QFileInfo::exists(path) && !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    }

private slots:
    void noOutputTakesThePlaceOfALibrary()
    {
        const ScratchLibrary scratch(Seed::Starter);
        const ScratchLibrary other;
        const QString deck = scratch.run({"deck", "list", "--json"}).json()[0]["name"].toString();
        QStringList paths{scratch.path(), scratch.file("hard.json"), scratch.path() + "-journal", other.path(),
                          backupsOf(scratch.path()).first().path};
        if (!isWindows) {
            QVERIFY(QFile::link(scratch.path(), scratch.file("link.json")));
            QVERIFY(QFile::link(scratch.path() + "-journal", scratch.file("journal.json")));
            paths << scratch.file("link.json") << scratch.file("journal.json");
        }
        std::filesystem::create_hard_link(QFileInfo(scratch.path()).filesystemFilePath(),
                                          QFileInfo(scratch.file("hard.json")).filesystemFilePath());
        const QByteArray before = contentsOf(scratch.path());
        for (const QString& path : paths) {
            QCOMPARE(writeFile(path, "text").error().id, "file-is-library");
            for (const QStringList& command : {QStringList{"format", "export", "standard"},
                                               {"goldfish", deck, "--matches", "1", "--match", "1"},
                                               {"deck", "export", deck, "--as", "text"}})
                QVERIFY2(scratch.run(command + QStringList{"-o", path}).messages.contains("library"), qPrintable(path));
        }
        QVERIFY(!writeBundle(scratch.file("."), {{{"library.db"}, "text"}}));
        QCOMPARE(scratch.run({"backup", scratch.path() + "-journal"}).status, 2);
        QCOMPARE(contentsOf(scratch.path()), before);
        QVERIFY(!QFileInfo::exists(scratch.path() + "-journal"));
        VERIFY_OK(writeFile(scratch.file("notes-journal"), "text"));
    }

    void importsNeverPushOutTheBackupBeforeARestore()
    {
        const QDateTime noon(QDate(2026, 3, 10), QTime(12, 0));
        QList<Backup> backups{{"restore", noon.addSecs(1), BackupReason::Restore}, {"daily", noon}};
        for (int minute = 1; minute <= 30; ++minute)
            backups.prepend({QString::number(minute), noon.addSecs(60 * minute), BackupReason::Import});
        const QList<Backup> surplus = surplusBackups(backups);
        QCOMPARE(std::ranges::count(surplus, BackupReason::Import, &Backup::reason), 20);
        QCOMPARE(surplus.size(), 20);
    }

    void addingADeckCopiesNoLibrary()
    {
        const ScratchLibrary scratch;
        QCOMPARE(scratch.run({"deck", "list"}).status, 0);
        const qsizetype before = backupsOf(scratch.path()).size();
        QCOMPARE(scratch.run({"deck", "import", writtenFile(scratch.file("deck.txt"), "3 T-N01")}).status, 0);
        QCOMPARE(backupsOf(scratch.path()).size(), before);
    }

    void aBackupOverACrashedFileHoldsTheNewData()
    {
        const ScratchLibrary old;
        const ScratchLibrary scratch(Seed::Starter);
        makeCrashedCopy(old.path(), old.file("stick.db"));
        QCOMPARE(scratch.run({"backup", old.file("stick.db")}).status, 0);
        QCOMPARE(contentsOfLibrary(old.file("stick.db")), contentsOfLibrary(scratch.path()));
    }

    void aDamagedLibraryThatIsOpenElsewhereIsReplacedWholeOrNotAtAll()
    {
        const ScratchLibrary scratch;
        const ScratchLibrary backup(Seed::Starter);
        damageFile(scratch.path());
        const QByteArray damaged = contentsOf(scratch.path());
        QFile elsewhere(scratch.path());
        QVERIFY(elsewhere.open(QIODevice::ReadOnly));
        if (isWindows) {
            QCOMPARE(restoreLibrary(scratch.path(), backup.path()).error().id, "file-in-use");
            QCOMPARE(contentsOf(scratch.path()), damaged);
            QCOMPARE(QDir(scratch.file(".")).entryList(QDir::Files), QStringList{"library.db"});
            elsewhere.close();
        }
        const auto aside = restoreLibrary(scratch.path(), backup.path());
        VERIFY_OK(aside);
        QCOMPARE(contentsOf(*aside), damaged);
        QCOMPARE(contentsOfLibrary(scratch.path()), contentsOfLibrary(backup.path()));
    }

    void aLinkedLibraryOpensAfterACrashAndStaysLinkedAfterARestore()
    {
        SKIP_ON_WINDOWS("An ordinary user can't make symbolic links");
        const ScratchLibrary scratch;
        const QString before = contentsOfLibrary(scratch.path());
        const QString real = scratch.file("real.db");
        const QString link = scratch.file("link.db");
        makeCrashedCopy(scratch.path(), real);
        QVERIFY(QFile::link(real, link));
        QCOMPARE(contentsOfLibrary(link), before);
        for (const bool isMissing : {false, true}) {
            damageFile(real);
            QVERIFY(!isMissing || QFile::remove(real));
            VERIFY_OK(restoreLibrary(link, scratch.path()));
            QVERIFY(QFileInfo(link).isSymLink());
            QCOMPARE(contentsOfLibrary(real), before);
        }
    }

    void aMissingLibraryWithBackupsIsBegunAnewOnlyOnRequest()
    {
        const ScratchLibrary scratch;
        QCOMPARE(scratch.run({"deck", "list"}).status, 0);
        QVERIFY(QFile::remove(scratch.path()));
        const CliRun refused = scratch.run({"cards", "list"});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.messages.contains(QDir::toNativeSeparators(backupsOf(scratch.path()).first().path)),
                 qPrintable(refused.messages));
        QVERIFY(!QFileInfo::exists(scratch.path()));
        const CliRun begun = scratch.run({"init"});
        QCOMPARE(begun.status, 0);
        QVERIFY(begun.messages.contains(QDir::toNativeSeparators(backupFolderOf(scratch.path()))));
    }

    void whatKilledRunsLeftIsClearedButNotWorkUnderWay()
    {
        const ScratchLibrary scratch;
        StagedCopy underWay(scratch.file("copy.db"));
        VERIFY_OK(underWay.fillFrom(openLibrary(scratch.path())->connection()));
        const QString killed = writtenFile(scratch.file("everzone-partial-killed"), "half");
        const QString machine = isWindows ? qEnvironmentVariable("COMPUTERNAME") : QSysInfo::machineHostName();
        writtenFile(killed + ".lock", "2147483646\neverzone\n" + machine.toUtf8() + '\n');
        QFile old(writtenFile(scratch.file("everzone-partial-old"), "half"));
        QVERIFY(old.open(QIODevice::ReadWrite) &&
                old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        old.close();

        QCOMPARE(scratch.run({"deck", "list"}).status, 0);
        const QString kept = QFileInfo(underWay.path()).fileName();
        QCOMPARE(QDir(scratch.file(".")).entryList({"everzone-partial-*"}), (QStringList{kept, kept + ".lock"}));
    }

    void theBackupsOfAPrivateLibraryArePrivate()
    {
        SKIP_ON_WINDOWS("A file is as private as its folder");
        const ScratchLibrary scratch;
        QVERIFY(QFile::setPermissions(scratch.path(), QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(scratch.run({"backup", scratch.file("copy.db")}).status, 0);
        VERIFY_OK(openLibrary(scratch.path())->backUpBeforeImport());
        QVERIFY(isPrivate(scratch.file("copy.db")));
        QVERIFY(isPrivate(backupsOf(scratch.path()).first().path));
        QVERIFY(isPrivate(backupFolderOf(scratch.path())));
    }

    void aLongHistoryListsItsLatestAndItsNamedVersions()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        Connection& connection = library->connection();
        Deck deck{.id = 1, .name = "Long", .lines = {{.code = "T-N01", .count = 1}}};
        VERIFY_OK(library->apply({.decks = {{std::nullopt, deck}}}));
        for (deck.lines[0].count = 2; deck.lines[0].count <= 9; ++deck.lines[0].count) {
            VERIFY_OK(closeVersion(connection, deck.id));
            VERIFY_OK(recordVersion(connection, deck));
        }
        VERIFY_OK(nameVersion(connection, loadVersions(connection, deck.id)->at(6).id, "Cup"));

        const RecentVersions recent = *loadRecentVersions(connection, deck.id, 2);
        QList<std::pair<int, int>> counts;
        for (qsizetype at = 0; at < recent.versions.size(); ++at)
            counts.append({recent.linesBefore[at][0].count, recent.versions[at].lines[0].count});
        QCOMPARE(counts, (QList<std::pair<int, int>>{{8, 9}, {7, 8}, {2, 3}}));
        QCOMPARE(recent.olderCount, 6);
    }
};

EVERZONE_TEST(LibrarySafetyTest)
#include "library_safety_test.moc"
