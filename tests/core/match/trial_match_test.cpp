#include "core/exchange/matches/match_file.h"
#include "core/match/match_session.h"
#include "core/match/trial_match.h"
#include "tests/support/random_abilities.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <algorithm>

namespace everzone::test {

class TrialMatchTest : public QObject {
    Q_OBJECT

private slots:
    void itsAbilityCanAct_data()
    {
        // Both copies of the card are activated, so each ability fires twice.
        QTest::addColumn<QByteArray>("ability");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* ability, const char* outcome) {
            QTest::newRow(name) << QByteArray(ability) << outcome;
        };
        row("on its terrain", "{'when': 'enters', 'if': [{'terrain': ['space']}], 'do': 'points', 'amount': 2}",
            "Your command points: +4");
        row("on few points", "{'when': 'enters', 'if': [{'points': [0, 10]}], 'do': 'points', 'amount': 2}",
            "which makes 14");
        row("with its type", "{'when': 'enters', 'do': 'points', 'amount': 1, 'per': {'type': 'Drone'}}",
            "Your command points: +4");
        row("on an enemy",
            "{'when': 'enters', 'do': 'move', 'to': 'fallen', 'count': 'all', "
            "'cards': {'who': 'enemy', 'type': 'Hive', 'attack': [7, 9]}}",
            "loses Test Hive");
        row("in the deck",
            "{'when': 'enters', 'do': 'move', 'to': 'hand', 'cards': {'zones': ['deck'], 'type': 'Drone'}}",
            "Test Drone goes from the deck to the hand");
    }

    void itsAbilityCanAct()
    {
        QFETCH(const QByteArray, ability);
        QFETCH(const QString, outcome);
        Card card = withAbilities(smallMatch({}), Scout, ability).cards[Scout];
        card.terrain = everyTerrain;
        MatchSession session = *MatchSession::of(trialMatch(card));
        for (const char* answer : {"keep", "deployAll", "activate"}) {
            for (int slot = 1; slot <= 4 && session.state().step() == engine::Step::Activation; ++slot)
                session.toggleCard(slot);
            session.answer(answer);
            session.runBots({});
        }
        const QList<NarratedLine> log = *narrate(session.match(), {0});
        QVERIFY(std::ranges::any_of(log, [&](const NarratedLine& line) { return line.text.contains(outcome); }));
    }

    void anyCardIsInPlayAtOnceInAMatchThatCanBeSaved()
    {
        engine::Random random(1);
        for (int round = 0; round < 200; ++round) {
            Card card = smallMatch({}).cards[std::array{Field, Lancer, Banner, Wall}.at(round % 4)];
            card.kind = round % 4 == 3 ? Kind::Leader : card.kind;
            card.code.clear();
            card.abilities = randomAbilities(random, card.kind, engine::maxAbilities, {.isExtreme = round % 3 == 0});
            const Match match = trialMatch(card);
            const auto position = replay(match);
            VERIFY_OK(position);
            const engine::Player& player = position->state.player(0);
            const engine::Cards hand = player.cardsIn(player.hand);
            QCOMPARE(card.isLocation() ? position->state.location().id : hand.begin()->id, 0);
            VERIFY_OK(readMatchFile(*matchFileBytes(match)));
        }
    }
};

EVERZONE_TEST(TrialMatchTest)

} // namespace everzone::test

#include "trial_match_test.moc"
