#include "core/decks/rule_options.h"
#include "database/event_store.h"
#include "database/format_store.h"
#include "database/schema.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

class StoredOptionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Connection> libraryAt(int version)
    {
        auto connection =
            *Connection::open(m_folder.filePath(QTest::currentTestFunction()), Connection::Mode::ReadWrite);
        return migrate(*connection, version) ? std::move(connection) : nullptr;
    }

    QTemporaryDir m_folder;

private slots:
    void theOldColumnsMigrateInEveryCombination()
    {
        const auto library = libraryAt(4);
        for (int bits = 0; bits < 4; ++bits) {
            const QVariantList values{bits + 1, QString::number(bits), bits & 1, bits / 2};
            VERIFY_OK(library->run("INSERT INTO formats VALUES (?, ?, 50, 1, 0, 20, ?, ?)", values));
            VERIFY_OK(
                library->run("INSERT INTO events VALUES (?, 'Cup', '2027-03-14', ?, 50, 1, 0, 20, ?, ?)", values));
        }
        VERIFY_OK(migrate(*library, currentSchemaVersion()));
        for (int bits = 0; bits < 4; ++bits) {
            const Format expected{.name = QString::number(bits), .rangeHighest = bits % 2 == 1, .keepHand = bits > 1};
            QCOMPARE(loadFormats(*library)->at(bits), expected);
            QCOMPARE(loadTournaments(*library)->at(3 - bits).format, expected);
        }
    }

    void eachOptionIsKeptByFormatsAndEvents()
    {
        const auto library = libraryAt(currentSchemaVersion());
        qint64 id = 0;
        for (const RuleOption& option : ruleOptions()) {
            Format format{.name = option.id};
            format.*option.inFormat = true;
            const Tournament event{++id, "Cup", QDate(2027, 3, 14), format};
            VERIFY_OK(writeFormats(*library, {{std::nullopt, format}}));
            VERIFY_OK(writeEvents(*library, {{std::nullopt, event}}, {}));
            QVERIFY(loadFormats(*library)->contains(format));
            QVERIFY(loadTournaments(*library)->contains(event));
        }
    }

    void aLaterReleasesOptionIsNotDropped()
    {
        const auto library = libraryAt(currentSchemaVersion());
        VERIFY_OK(writeFormats(*library, {{std::nullopt, Format{.name = "Club"}}}));
        VERIFY_OK(library->run(R"(UPDATE formats SET options = '{"fog":true}')"));
        QCOMPARE(loadFormats(*library).error().place, "Club.fog");
    }
};

EVERZONE_TEST(StoredOptionsTest)
#include "stored_options_test.moc"
