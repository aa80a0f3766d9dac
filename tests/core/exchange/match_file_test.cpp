#include "core/bots/play_match.h"
#include "core/exchange/matches/match_file.h"
#include "tests/support/property.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <QJsonDocument>

using namespace everzone;
using namespace everzone::test;

namespace {

QByteArray storedMatch()
{
    return contentsOf(dataPath("formats/match-v1.json"));
}

/// A small match as compact JSON, with the first `from` in it changed.
QByteArray smallMatchWith(const QByteArray& from, const QByteArray& to)
{
    QByteArray bytes = QJsonDocument::fromJson(contentsOf(dataPath("matches/three-players-pick-targets.json")))
                           .toJson(QJsonDocument::Compact);
    const qsizetype at = bytes.indexOf(from);
    return at < 0 ? QByteArray() : bytes.replace(at, from.size(), to);
}

} // namespace

class MatchFileTest : public QObject {
    Q_OBJECT

private slots:
    /// Files that users have saved depend on this. If it fails, mend the code: never write the stored files again.
    void theStoredSeededMatchGoesThroughTheStoredPositions_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("version 1") << "formats/match-v1";
        QTest::newRow("version 2") << "formats/match-v2";
    }

    void theStoredSeededMatchGoesThroughTheStoredPositions()
    {
        QFETCH(const QString, sample);
        const auto match = readMatchFile(contentsOf(dataPath(sample + ".json")));
        VERIFY_OK(match);
        const QByteArrayList positions = contentsOf(dataPath(sample + ".positions.jsonl")).trimmed().split('\n');
        QCOMPARE(positions.size(), std::ssize(match->moves) + 1);
        for (int moves = 0; moves < positions.size(); ++moves)
            QCOMPARE(positionToJson(replay(*match, nullptr, moves)->state),
                     QJsonDocument::fromJson(positions[moves]).object());
    }

    void theStoredMatchIsWrittenAsItWas() { QCOMPARE(*matchFileBytes(*readMatchFile(storedMatch())), storedMatch()); }

    void version2IsWrittenOnlyForAbilitiesOrMovesByHand()
    {
        const auto versionOf = [](const Match& match) {
            return QJsonDocument::fromJson(*matchFileBytes(match))["version"].toInt();
        };
        Match match = smallMatch({{{Scout}}, {{Wall}}});
        QCOMPARE(versionOf(match), 1);
        QCOMPARE(versionOf(withAbilities(match, Scout, "{'when': 'hits', 'do': 'draw', 'amount': 1}")), 2);
        match.moves = {{0, engine::Action::DrawByHand, {}, 1, {}, {.amount = 1}}};
        QCOMPARE(versionOf(match), 2);

        const QByteArray sample = contentsOf(dataPath("formats/match-v2.json"));
        QCOMPARE(QJsonDocument::fromJson(*matchFileBytes(*readMatchFile(sample)))["moves"],
                 QJsonDocument::fromJson(sample)["moves"]);
    }

    void aBadMoveOfVersion2IsRefusedInWords_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("refusal");
        const auto row = [](QByteArray from, QByteArray to, const char* refusal) {
            QTest::newRow(to) << from.replace('\'', '"') << to.replace('\'', '"') << refusal;
        };
        row("'amount': 2}", "'amount': -2}", "move 1, amount: This must be a whole number from 0 to 99, not -2.");
        row("'attack': 2, 'def", "'atack': 2, 'def", "move 8, atack: There is no such key");
        row("'until': 'battle'}", "'until': 'ever'}", "move 8, until: This must be \"turn\" or \"battle\"");
        row("'to': 'retreat'}", "'to': 'hand'}", "move 2: A card can go to the hand");
        row("'move-by-hand', 'target': 0", "'move-by-hand', 'target': 1", "move 2: Name at least one card");
        row("'accept'", "'points-by-hand', 'amount': 1", "move 13: Nothing can be done by hand in the step “Optional");
        row("'accept'", "'stay'", "move 13: That move belongs to the step “Surrender”");
        row("'points': 2}", "'points': 20}", "move 13: The player cannot pay");
        row("'choose', 'cards': [", "'choose', 'cards': [], 'x': [", "move 14: This ability takes 1 card, not 0.");
    }

    void aBadMoveOfVersion2IsRefusedInWords()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, refusal);
        QByteArray bytes = contentsOf(dataPath("formats/match-v2.json"));
        const auto match = readMatchFile(bytes.replace(bytes.indexOf(from), from.size(), to));
        QVERIFY(!match);
        QCOMPARE(match.error().text().left(refusal.size()), refusal);
    }

    void everySeedAndSettingSurvives()
    {
        Match match = *readMatchFile(storedMatch());
        match.moves.clear();
        match.options = {true, true};
        match.players[0].name = "“Città” \"%1\" <b>";
        match.players[0].bot = std::nullopt;
        using OptionalSeed = std::optional<engine::Seed>;
        for (const OptionalSeed seed :
             {OptionalSeed(), OptionalSeed(0), OptionalSeed((1ULL << 53) - 1), OptionalSeed((1ULL << 53) + 1),
              OptionalSeed(1ULL << 63), OptionalSeed(~0ULL)}) {
            match.seed = seed;
            QVERIFY(*readMatchFile(*matchFileBytes(match)) == match);
        }
    }

    void anyMatchComesBack()
    {
        VERIFY_PROPERTY(30, [] {
            const auto deck = rc::gen::container<std::vector<int>>(rc::gen::inRange<int>(Lancer, Banner + 1));
            std::vector<SmallSeat> seats(*rc::gen::inRange<std::size_t>(engine::minSeats, engine::maxSeats + 1));
            for (SmallSeat& seat : seats)
                seat = {*deck, bots::BotKind::Random};
            Match match = smallMatch(seats);
            match.seed = *rc::gen::arbitrary<engine::Seed>();
            match.commandPoints = *rc::gen::elementOf(commandPointChoices);
            for (const RuleOption& option : ruleOptions())
                match.options.*option.inEngine = *rc::gen::arbitrary<bool>();
            bots::playMatch(*setupOf(match), *match.seed, std::vector(seats.size(), bots::BotKind::Random), nullptr,
                            &match.moves);
            match.moves.resize(*rc::gen::inRange<std::size_t>(0, match.moves.size() + 1));
            const auto read = readMatchFile(*matchFileBytes(match));
            RC_ASSERT(read && *read == match);
        });
    }

    void seedsAreReadExactly()
    {
        const auto seedOf = [](const QByteArray& text) {
            return readMatchFile(smallMatchWith(R"("seed":null)", R"("seed":)" + text))->seed;
        };
        QVERIFY(seedOf("9007199254740993") == 9007199254740993U);
        QVERIFY(seedOf("-1") == ~0ULL);
        QVERIFY(seedOf("42.0") == 42U);
    }

    void anIllegalMoveIsNotWritten()
    {
        Match match = *readMatchFile(storedMatch());
        match.moves[2].action = engine::Action::Surrender;
        QCOMPARE(matchFileBytes(match).error().place, "move 3");
    }

    void damageIsNamedByItsPlace_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* place, const char* cause) {
            QTest::addRow("%s", to) << QByteArray(from) << QByteArray(to) << place << cause;
        };
        row(R"("version":1)", R"("version":3)", "version", "newer version");
        row(R"("version":1)", R"("edition":1)", "version", "missing");
        row(R"("seed":null)", R"("seed":1.5)", "seed", "not 1.5");
        row(R"("seed":null)", R"("seed":1e30)", "seed", "in quotes");
        row(R"("seed":null)", R"("seed":"-4")", "seed", "whole number");
        row(R"("commandPoints":10)", R"("commandPoints":0)", "commandPoints", "10, 20 or 30");
        row(R"("sum")", R"("longest")", "options.range", "longest");
        row(R"("keepHand":false)", R"("keepHand":1)", "options.keepHand", "true or false");
        row(R"("attack":3)", R"("attack":300)", "cards[1], attack “300”", "99");
        row(R"("code":"WALL")", R"("code":"grunt")", "cards[3]", "Two cards");
        row(R"(["FIELD"])", R"(["WALL"])", "battles[0]", "a location");
        row(R"(["FIELD"])", "[]", "battles", "nowhere to fight");
        row(R"(["GRUNT"])", R"(["GRUNT","NONE"])", "players[1].deck[1]", "NONE");
        row(R"(["GRUNT"])", R"(["FIELD"])", "players[1].deck[0]", "a unit");
        row(R"("side":2)", R"("side":4)", "players", "no gaps");
        row(R"("player":1)", R"("player":2)", "move 2", "turn of Player 2");
        row(R"("player":1)", R"("player":7)", "move 2, player", "0 to 2");
        row(R"("do":"keep")", R"("do":"dance")", "move 1, do", "dance");
        row(R"("do":"keep")", R"("do":"stay")", "move 1", "Surrender");
        row(R"("cards":[0])", R"("cards":[0,0])", "move 4, cards[1]", "twice");
        row(R"("cards":[0])", R"("cards":[256])", "move 4, cards[0]", "not 256");
        row(R"("cards":[0])", R"("cards":"all")", "move 4, cards", "a list");
        row(R"("target":1)", R"("target":0)", "move 13", "another side");
    }

    void damageIsNamedByItsPlace()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, cause);
        const auto match = readMatchFile(smallMatchWith(from, to));
        QVERIFY(!match);
        QTEST(match.error().place, "place");
        QVERIFY2(match.error().message.contains(cause), qPrintable(match.error().message));
    }

    void otherFilesAreToldApart()
    {
        QCOMPARE(readMatchFile(R"({"name": "A deck", "cards": []})").error().id, "not-a-match");
        QCOMPARE(readMatchFile("[]").error().id, "not-a-match");
        QCOMPARE(readMatchFile(storedMatch().left(900)).error().id, "json-syntax");
    }

    void aChangedDigitIsRefusedOrStillReplays()
    {
        const QByteArray whole = smallMatchWith("null", "3");
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (char digit = '0'; digit <= '9' && QChar::isDigit(static_cast<uchar>(whole[at])); ++digit) {
                QByteArray bytes = whole;
                bytes[at] = digit;
                const auto match = readMatchFile(bytes);
                QVERIFY(match ? replay(*match).ok() : !match.error().place.isEmpty());
            }
        }
    }
};

EVERZONE_TEST(MatchFileTest)
#include "match_file_test.moc"
