#include "app/cli/commands.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class ProgramTest : public QObject {
    Q_OBJECT

    ScratchLibrary m_scratch;

private slots:
    void everyCommandHasHelpInBothLanguages()
    {
        const QByteArray overview = m_scratch.run({"--help"}).output;
        const QString manual = QString::fromUtf8(contentsOf(sourcePath("docs/command-line.md")));
        for (const cli::Command& command : cli::allCommands()) {
            const CliRun english = m_scratch.run(command.name.split(' ') << "--help");
            const CliRun italian = m_scratch.run(command.name.split(' ') << "-h"
                                                                         << "--lang=it");
            QCOMPARE(english.status, 0);
            QVERIFY(overview.contains("  " + command.name.toUtf8() + ' '));
            QVERIFY(english.output.startsWith("Usage: everzone-cli " + command.name.toUtf8()));
            QVERIFY(italian.output.startsWith("Uso: everzone-cli " + command.name.toUtf8()));
            QVERIFY2(manual.contains('`' + command.name), qPrintable(command.name + " is not in the manual"));
        }
    }

    void optionsStandBeforeOrAfterTheCommand()
    {
        const QString list = dataPath("decks/legal-slurr.txt");
        QCOMPARE(m_scratch.run({"--name", "deck", "deck", "import", list}).status, 0);
        QCOMPARE(m_scratch.run({"deck", "--name=a = b", "import", list}).status, 0);
        const QJsonValue decks = m_scratch.run({"--json", "deck", "list"}).json();
        QCOMPARE((QSet{decks[0]["name"].toString(), decks[1]["name"].toString()}), (QSet<QString>{"deck", "a = b"}));
    }

    void aBadRequestIsRefusedAndNamed_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("named");
        QTest::newRow("no command") << QStringList{} << "Commands:";
        QTest::newRow("half a command") << QStringList{"deck"} << "deck check";
        QTest::newRow("unknown command") << QStringList{"deck", "chekc", "x"} << "deck chekc";
        QTest::newRow("unknown option") << QStringList{"init", "--emtpy"} << "--emtpy";
        QTest::newRow("missing value") << QStringList{"deck", "check", "x", "--format", "--json"} << "--format";
        QTest::newRow("unwanted value") << QStringList{"init", "--empty=no"} << "--empty";
        QTest::newRow("missing argument") << QStringList{"backup"} << "backup FILE";
        QTest::newRow("extra argument") << QStringList{"deck", "check", "my", "pile"} << "“pile”";
        QTest::newRow("unknown language") << QStringList{"init", "--lang", "fr"} << "--lang";
        QTest::newRow("emptying a library") << QStringList{"init", "--empty"} << "library.db";
    }

    void aBadRequestIsRefusedAndNamed()
    {
        QFETCH(const QStringList, words);
        QFETCH(const QString, named);
        const CliRun run = m_scratch.run(words);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.messages.contains(named), qPrintable(run.messages));
    }

    void initCreatesALibraryOnce()
    {
        const QStringList bare{"--library", m_scratch.file("bare.db"), "--json", "init"};
        QCOMPARE(m_scratch.run(bare + QStringList{"--empty"}).json()["created"].toBool(), true);
        const QJsonValue again = m_scratch.run(bare).json();
        QCOMPARE(again["created"].toBool(true), false);
        QCOMPARE(again["cards"].toInt(-1), 0);
        QCOMPARE(m_scratch.run({"--library", m_scratch.file("full.db"), "--json", "init"}).json()["decks"].toInt(), 12);
    }
};

EVERZONE_TEST(ProgramTest)
#include "program_test.moc"
