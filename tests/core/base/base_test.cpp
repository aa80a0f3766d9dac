#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/base/text_decoding.h"
#include "tests/support/platform.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

using namespace everzone;
using namespace everzone::test;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void fillLeavesUsersTextAlone() { QCOMPARE(fill("%1 of %2", QString("100%2"), 7), "100%2 of 7"); }

    void everyUsualEncodingGivesTheSameText()
    {
        const QString text = "Città dell’eco – 5 €\r\nè";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QCOMPARE(*decodeText(QStringEncoder(encoding)(text)), text);
            QCOMPARE(*decodeText(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)), text);
        }
        QCOMPARE(*decodeText("Citt\xe0 dell\x92"
                             "eco \x96 5 \x80\r\n\xe8"),
                 text);
    }

    void shortWindowsTextsAreNotTakenForOthers()
    {
        QCOMPARE(*decodeText("Libert\xe0"), "Libertà");
        QCOMPARE(*decodeText("PERCH\xc9\x85 s\xec, S\xc3O"), "PERCHÉ… sì, SÃO");
        QCOMPARE(*decodeText(""), "");
    }

    void aNamedEncodingIsObeyed()
    {
        QCOMPARE(*decodeText("Citt\x88", nullptr, "macintosh"), "Città");
        QCOMPARE(*decodeText("Citt\x85", nullptr, "cp850"), "Città");
        QCOMPARE(decodeText("a\nCitt\xe0", nullptr, "utf8").error().place, "line 2");
        QCOMPARE(decodeText("a", nullptr, "klingon").error().id, "unknown-encoding");
        for (const QString& name : commonEncodings())
            VERIFY_OK(decodeText("ab", nullptr, name));
    }

    void damagedTextIsRefusedRatherThanGarbled()
    {
        const auto mixed = decodeText("Citt\xc3\xa0\nUnit\xe0\n");
        QCOMPARE(mixed.error().id, "bad-encoding");
        QCOMPARE(mixed.error().place, "line 2");
        QCOMPARE(decodeText(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)).error().id, "not-text");
        QCOMPARE(decodeText("\x9d\x03Kq\xf0\x11\n\xb7\x1c~").error().id, "not-text");
        QCOMPARE(*decodeText("Citt\xe0\r\n\x1a"), "Città\r\n\x1a");
        QCOMPARE(decodeText(QByteArray("\xff\xfe"
                                       "a\0b",
                                       5))
                     .error()
                     .id,
                 "not-text");
    }

    void jsonErrorsNameTheLine()
    {
        QCOMPARE(parseJson("{\n\"a\": 1,\n\"b\" 2}").error().place, "line 3");
        QCOMPARE(parseJson(QByteArray(100'000, '[')).error().id, "json-too-deep");
        VERIFY_OK(parseJson("[\"\\\"" + QByteArray(100, '[') + "\"]"));
    }

    void jsonWithTooManyValuesIsRefusedBeforeItIsParsed()
    {
        QCOMPARE(parseJson('[' + QByteArray("0,").repeated(12'000'000) + "0]").error().id, "json-too-large");
    }

    void aFileOverTheLimitIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = writtenFile(folder.filePath("big"), QByteArray(11, 'x'));
        QCOMPARE(readFile(path, 11)->size(), 11);
        QCOMPARE(readFile(path, 10).error().id, "file-too-large");
        QCOMPARE(readFile(folder.path()).error().id, "file-is-folder");
        QCOMPARE(writeFile(folder.filePath("no/file"), "x").error().id, "folder-not-found");
    }

    void aWriteThatRunsOutOfRoomSaysSoAndKeepsTheOldFile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = writtenFile(folder.filePath("deck.txt"), "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{50'000, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Status written = writeFile(path, QByteArray(200'000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(written.error().id, "disk-full");
        QCOMPARE(contentsOf(path), "old");
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void aFileThatCannotBeReplacedIsLeftAndTheMessageSaysWhatToDo()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cards.xlsx");
        // Only Windows refuses because a file is open; elsewhere, a folder that comes in the way has the same effect.
        QFile inExcel(path);
        const Status written = writeFileWith(path, [&](QIODevice& file) {
            file.write("new");
            const bool isInTheWay = isWindows ? inExcel.open(QIODevice::WriteOnly) : QDir().mkdir(path);
            return isInTheWay ? Status() : Error{"test", {}};
        });
        QCOMPARE(written.error().id, "file-in-use");
        QVERIFY(written.error().text().contains("cards.xlsx") && written.error().text().contains("Excel"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"cards.xlsx"});
        QVERIFY(!isWindows || contentsOf(path).isEmpty());
    }

    void noFileNameIsOneThatWindowsKeepsForItself()
    {
        for (const QString device : {"CON", "con .txt", "Aux.tar.gz", "COM1", "lpt³", "CONOUT$"})
            QCOMPARE(safeFileName(device), '_' + device);
        QCOMPARE(safeFileName("Nul. . "), "_Nul");
        QCOMPARE(safeFileName("Aspetta..."), "Aspetta");
        QCOMPARE(safeFileName("Con le spade"), "Con le spade");
    }

    void aUsersTextIsOneHarmlessFileName()
    {
        QCOMPARE(safeFileName("../../etc/passwd"), "etc passwd");
        QCOMPARE(safeFileName("C:\\più <b>?"), "C più b");
        QCOMPARE(safeFileName(".."), "_");
        QCOMPARE(safeFileName("NUL.txt"), "_NUL.txt");
        QVERIFY(safeFileName(QString("🂡").repeated(300)).toUtf8().size() <= 200);
        QVERIFY(safeFileName('a' + QString("🂡").repeated(300)).isValidUtf16());
    }
};

EVERZONE_TEST(BaseTest)
#include "base_test.moc"
