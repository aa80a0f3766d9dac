#include "core/base/startup.h"
#include "tests/support/platform.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QProcess>

using namespace everzone;
using namespace everzone::test;

/// everzone-cli as a process of its own: a portable copy, in a folder whose name no single code page can spell.
class RealProgramTest : public QObject {
    Q_OBJECT

    CliRun run(const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"TMPDIR", "TMP", "TEMP"})
            environment.insert(name, QDir::toNativeSeparators(m_home));
        environment.insert("LC_ALL", "C.UTF-8");
        if (isWindows) {
            environment.insert("PATH", QCoreApplication::applicationDirPath() + ';' + environment.value("PATH"));
            environment.insert("QT_PLUGIN_PATH", QCoreApplication::applicationDirPath());
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(file(m_program), arguments);
        const int status =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        return {status, process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
    }

    QString file(const QString& name) const { return m_home + '/' + name; }

    const QString m_program = isWindows ? "everzone-cli.exe" : "everzone-cli";
    QTemporaryDir m_folder;
    QString m_home = m_folder.filePath("Niccolò Żak 王");

private slots:
    void initTestCase()
    {
        QVERIFY(QDir().mkdir(m_home));
        QVERIFY(QFile::copy(besideProgram(m_program), file(m_program)));
        writtenFile(file("portable.txt"), {});
        QCOMPARE(run({"init", "--empty", "--json"}).json()["library"].toString(),
                 QDir::toNativeSeparators(file("library.db")));
        QCOMPARE(run({"cards", "import", writtenFile(file("città.csv"), contentsOf(dataPath("catalogue.csv")))}).status,
                 0);
    }

    void everyKindOfFileIsWrittenAndReadThere()
    {
        const QByteArray cards = run({"cards", "list", "--json"}).output;
        QVERIFY(cards.contains("T-N01"));
        for (const QString name : {"più.xlsx", "più.ezpack"}) {
            const CliRun written = run({"cards", "export", file(name)});
            QVERIFY2(written.status == 0, qPrintable(written.messages));
            const QString library = file(name + ".db");
            QCOMPARE(run({"--library", library, "init", "--empty"}).status, 0);
            QCOMPARE(run({"--library", library, "cards", "import", file(name)}).status, 0);
            QCOMPARE(run({"--library", library, "cards", "list", "--json"}).output.count("\"code\""),
                     cards.count("\"code\""));
        }
        QCOMPARE(run({"backup", file("però.db")}).status, 0);
        QCOMPARE(run({"restore", file("però.db")}).status, 0);
        QCOMPARE(run({"cards", "list", "--json"}).output, cards);
    }

    void aPipeGetsUtf8WithPlainLineEnds()
    {
        const CliRun help = run({"--lang", "it", "deck", "check", "--help"});
        QVERIFY(help.output.contains("è") && !help.output.contains('\r'));
        QVERIFY(run({"deck", "check", "perché 王"}).messages.contains("perché 王"));
    }

    void aPortableCopyFindsItsSettingsAndLibraryAfterAMove()
    {
        QCOMPARE(run({"--library", file("second.db"), "init", "--empty"}).status, 0);
        writtenFile(file("everzone.ini"), "[General]\nlanguage=it\nlibrary=second.db\n");
        const QString moved = m_folder.filePath("stick");
        QVERIFY(QDir().rename(std::exchange(m_home, moved), moved));
        QCOMPARE(run({"init", "--json"}).json()["library"].toString(), QDir::toNativeSeparators(file("second.db")));
        QVERIFY(run({"init", "--help"}).output.startsWith("Uso:"));
    }
};

EVERZONE_TEST(RealProgramTest)
#include "real_program_test.moc"
