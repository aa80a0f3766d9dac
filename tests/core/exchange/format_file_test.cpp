#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/decks/format_rules.h"
#include "core/exchange/format_file.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class FormatFileTest : public QObject {
    Q_OBJECT

private slots:
    void opensTheSampleAndWritesItBack()
    {
        const QString path = dataPath("formats/club-league.json");
        const auto format = readFormatFile(path);
        VERIFY_OK(format);
        QCOMPARE(*format, (Format{"Lega del circolo", 40, false, 10, {"T-N04"}, {"Test"}, 30, true, true}));
        QCOMPARE(QJsonValue(formatToJson(*format)), *parseJson(contentsOf(path)));
    }

    void anyFormatComesBack()
    {
        VERIFY_PROPERTY(100, [] {
            const auto words = rc::gen::unique<std::vector<int>>(rc::gen::inRange(0, 1000));
            Format format{.name = "L\"ega\\ è " + QString::number(*rc::gen::arbitrary<int>()),
                          .minimumCards = *rc::gen::inRange(1, largestMinimumCards + 1),
                          .leaderCounts = *rc::gen::arbitrary<bool>(),
                          .copyLimit = *rc::gen::inRange(0, limits::copiesInDeck + 1),
                          .commandPoints = *rc::gen::elementOf(commandPointChoices)};
            for (const int number : *words)
                format.bannedCodes << "Ç-" + QString::number(number);
            for (const int number : *words)
                format.allowedSets << "<Set> " + QString::number(number);
            for (const RuleOption& option : ruleOptions())
                format.*option.inFormat = *rc::gen::arbitrary<bool>();
            const auto read = readFormat(jsonBytes(formatToJson(format)));
            RC_ASSERT(read && *read == format);
        });
    }

    void takesStandardValuesForWhatIsLeftOut()
    {
        QCOMPARE(*readFormat("{\"name\": \"Short\", \"copyLimit\": 3}"), (Format{.name = "Short", .copyLimit = 3}));
        QCOMPARE(*readFormat(jsonBytes(formatToJson({}))), Format());
    }

    void namesTheKeyAtFault_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("refusal");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"'minimumCards': 2.5", "minimumCards: Found 2.5 where there should be a whole number from 1 to 250."},
            {"'copyLimit': '4'", "copyLimit: Found \"4\""},
            {"'leaderCounts': 1", "leaderCounts: Found 1 where there should be one of true, false."},
            {"'commandPoints': 15", "commandPoints: Found 15 where there should be one of 10, 20, 30."},
            {"'banned': [7]", "banned: Found 7"},
            {"'allowedSets': 'Test'", "allowedSets: Found \"Test\""},
            {"'options': {'range': 'lowest'}", "range: Found \"lowest\""},
            {"'options': {'keephand': true}", "keephand: A format has no such key"},
            {"'copylimit': 4", "copylimit: A format has no such key"},
            {"'version': 2", "This format was saved by a newer release"},
            {"'cards': []", "This is not a format file"},
            {"'name': ' '", "name: A format needs a name"},
            {"'name': 'standard', 'copyLimit': 1", "name: “Standard” is the built-in format"}};
        for (const auto& [keys, refusal] : cases)
            QTest::newRow(keys) << keys << refusal;
    }

    void namesTheKeyAtFault()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, refusal);
        QString file = (keys.startsWith("'name'") ? "{" : "{'name': 'F', ") + keys + '}';
        const auto format = readFormat(file.replace(u'\'', u'"').toUtf8());
        QVERIFY(!format);
        QCOMPARE(format.error().text().left(refusal.size()), refusal);
    }
};

EVERZONE_TEST(FormatFileTest)
#include "format_file_test.moc"
