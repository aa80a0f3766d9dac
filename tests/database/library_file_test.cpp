#include "database/backups.h"
#include "database/schema.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class LibraryFileTest : public QObject {
    Q_OBJECT

    static void runOn(const QString& path, const QString& sql)
    {
        const auto connection = Connection::open(path, Connection::Mode::ReadWrite);
        VERIFY_OK(connection);
        VERIFY_OK((*connection)->run(sql));
    }

    static void verifyRefusedUntouched(const QString& path, const QString& id)
    {
        const QByteArray before = contentsOf(path);
        const auto library = Library::open(path);
        QVERIFY(!library);
        QCOMPARE(library.error().id, id);
        QVERIFY(library.error().text().contains(QFileInfo(path).fileName()));
        QCOMPARE(contentsOf(path), before);
    }

private slots:
    void aFileThatIsNoDatabaseIsRefused()
    {
        const QTemporaryDir folder;
        for (const QByteArray& bytes : {QByteArray("x"), QByteArray("code,name\n"), QByteArray(9000, '\0')})
            verifyRefusedUntouched(writtenFile(folder.filePath("list.db"), bytes), "library-damaged");
    }

    void anotherProgramsDatabaseIsRefused()
    {
        const QTemporaryDir folder;
        runOn(folder.filePath("recipes.db"), "CREATE TABLE recipes (name)");
        verifyRefusedUntouched(folder.filePath("recipes.db"), "library-foreign");
    }

    void aNewerLibraryIsRefused()
    {
        const ScratchLibrary scratch;
        runOn(scratch.path(), "PRAGMA user_version = 999");
        verifyRefusedUntouched(scratch.path(), "library-newer");
    }

    void aDamagedOrShortenedLibraryIsRefused()
    {
        const ScratchLibrary scratch;
        const QByteArray whole = contentsOf(scratch.path());
        verifyRefusedUntouched(writtenFile(scratch.file("cut.db"), whole.left(whole.size() / 2)), "library-damaged");
        damageFile(scratch.path());
        verifyRefusedUntouched(scratch.path(), "library-damaged");
    }

    void anEmptiedLibraryIsNotBegunAnew()
    {
        const ScratchLibrary scratch;
        VERIFY_OK(backUpDaily(openLibrary(scratch.path())->connection()));
        QVERIFY(QFile::resize(scratch.path(), 0));
        verifyRefusedUntouched(scratch.path(), "library-damaged");
    }

    void everyOlderSchemaIsBackedUpAndMigrated()
    {
        const QTemporaryDir folder;
        for (int version = 1; version < currentSchemaVersion(); ++version) {
            const QString path = folder.filePath(QString::number(version) + ".db");
            VERIFY_OK(migrate(**Connection::open(path, Connection::Mode::ReadWrite), version));
            runOn(path, "INSERT INTO settings VALUES ('player', 'kept')");
            QCOMPARE(*schemaVersionOf(path), version);

            QCOMPARE(openLibrary(path)->setting("player"), "kept");
            QCOMPARE(*schemaVersionOf(path), currentSchemaVersion());
            QCOMPARE(backupsOf(path).size(), 1);
            QCOMPARE(backupsOf(path).first().reason, BackupReason::Migration);
            QCOMPARE(*schemaVersionOf(backupsOf(path).first().path), version);
        }
    }

    void aFailedMigrationChangesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.db");
        VERIFY_OK(migrate(**Connection::open(path, Connection::Mode::ReadWrite), 1));
        runOn(path, "CREATE TABLE deck_versions (in_the_way)");
        verifyRefusedUntouched(path, "library-refused");
    }
};

EVERZONE_TEST(LibraryFileTest)
#include "library_file_test.moc"
