// The rules that the cases in tests/data/matches leave out.
#include "core/bots/play_match.h"
#include "tests/support/engine_setups.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;
using bots::playBotMove;
using engine::Action;
using engine::Refusal;
using engine::Role;
using engine::SlotSet;
using engine::State;
using engine::Step;

namespace {

constexpr SlotSet none;
constexpr SlotSet first = SlotSet::of(1);
constexpr SlotSet second = SlotSet::of(2);

} // namespace

class EngineRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratorIsSplitMix64()
    {
        engine::Random random;
        QCOMPARE(random.next(), 0xE220A8397B1DCDAFU);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4U);
    }

    void changingOneDeckLeavesTheOtherShufflesAlone()
    {
        const std::vector deck(40, unit(1, {1, 1, 1}));
        const engine::Setup one = fieldFor({deck, deck});
        const engine::Setup other = fieldFor({std::vector(23, deck[0]), deck});
        QVERIFY(std::ranges::equal(State(one, 7).player(1).armyDeck(), State(other, 7).player(1).armyDeck()));
        QVERIFY(!std::ranges::equal(State(one, 7).player(0).armyDeck(), State(one, 7).player(1).armyDeck()));
    }

    void activationIsChosenAfreshEachTurn()
    {
        const engine::Setup setup = fieldFor({{unit(2, {1, 1, 1}), unit(2, {2, 1, 1})}, {}}, 6, 3);
        State state(setup, {});
        deployAll(state);
        for (const auto& [named, inactive] : {std::pair{first, none}, {second, first}}) {
            playAll(state, Action::Activate, {named, none});
            QVERIFY(state.player(0).active == named && state.player(0).inactive == inactive);
            playAll(state, Action::Support, {none, none});
            playAll(state, Action::Stay, {none, none});
        }
        playAll(state, Action::Activate, {first, none});
        QVERIFY(state.player(0).active == first && state.player(0).inactive == second);
    }

    void aSupportStaysInPlayAndCountsInTheLoad()
    {
        const engine::Setup setup =
            fieldFor({{unit(3, {1, 1, 1}), unit(3, {1, 1, 1}), support(Role::ArmySupport, 1, {2, 0, 0})}, {}});
        State state(setup, {});
        deployAll(state);
        playAll(state, Action::Activate, {first, none});
        playAll(state, Action::Support, {SlotSet::of(3), none});
        playAll(state, Action::Stay, {none, none});
        const engine::Move both{0, Action::Activate, first | second};
        QCOMPARE(engine::View(state, 0).loadAfter(both), 7);
        QCOMPARE(engine::View(state, 0).armyAfter(both).attack, 4);
        playAll(state, Action::Activate, {both.cards, none});
        QCOMPARE(state.step(), Step::Deactivation);
        QCOMPARE(state.check({0, Action::Deactivate, SlotSet::of(3)}), Refusal::NotActive);
        QCOMPARE(state.check({0, Action::Deactivate, first | second}), Refusal::None);
    }

    void supportsWithNoArmyDoNothingAndFall()
    {
        const engine::Setup setup = fieldFor({{unit(1, {4, 1, 1})}, {support(Role::EnemySupport, 1, {-4, 0, 0})}});
        State state(setup, {});
        deployAll(state);
        playAll(state, Action::Activate, {first, none});
        playAll(state, Action::Support, {none, first});
        QCOMPARE(state.commandPoints(1), 16);
        QCOMPARE(state.player(1).fallen.size(), 1);
    }

    void noTotalGoesBelowZeroAndHighestRangeTakesAnEachSupportOnce()
    {
        engine::Holding holding;
        holding.cards = {unit(1, {1, 1, 3}), unit(1, {1, 1, 2}), support(Role::EachSupport, 1, {2, -5, 1})};
        const auto armyWith = [&](bool highest) { return holding.armyOf(SlotSet::below(2), second, {}, {highest}); };
        QVERIFY((armyWith(false) == engine::Army{{6, 0, 7}, 2}));
        QVERIFY((armyWith(true) == engine::Army{{6, 0, 4}, 2}));
    }

    void anEliminatedSideNoLongerStrikesAndItsCardsStay()
    {
        engine::Setup setup =
            fieldFor({{unit(1, {30, 1, 9})}, {}, {unit(1, {9, 1, 1})}, {unit(1, {1, 50, 0})}}, 6, 1, 2);
        setup.players[2].side = 1;
        setup.players[3].side = 2;
        State state(setup, {});
        deployAll(state);
        playAll(state, Action::Activate, {first, none, first, first});
        playAll(state, Action::Support, {none, none, none, none});
        QCOMPARE(state.check({0, Action::Target, {}, 0}), Refusal::NotATarget);
        playBotMove(state, {0, Action::Target, {}, 1});
        QCOMPARE(state.battle(), 2);
        QCOMPARE(state.commandPoints(0), 20);
        QVERIFY(state.inBattle() == engine::SeatSet::of({0, 3}));
        QVERIFY(state.player(2).active == first);
    }

    void theBattleGoesOnWhileTwoSidesStay()
    {
        const engine::Setup setup = fieldFor({{leader(1, {}), unit(1, {})}, {}, {}});
        State state(setup, {});
        deployAll(state);
        playAll(state, Action::Activate, {none, none, none});
        playAll(state, Action::Support, {none, none, none});
        playAll(state, Action::Surrender, {none});
        QVERIFY(!state.player(0).faceDown.empty());
        playAll(state, Action::Stay, {none, none});
        QCOMPARE(state.turn(), 2);
        QCOMPARE(state.seatToMove(), 1);
        QVERIFY(state.player(0).hand == SlotSet::of(engine::leaderSlot));
        // The unit was shown as it retreated; the leader never was.
        const auto seen = engine::View(state, 1).seen(0);
        QCOMPARE(seen.size(), 1U);
        QCOMPARE(seen[0].card.role, Role::Unit);
    }

    void aTieAfterTheLastBattleIsADraw()
    {
        const engine::Setup setup = fieldFor({{}, {}}, 6, 1);
        const auto outcome = bots::playMatch(setup, 1, std::array{bots::BotKind::Goldfish, bots::BotKind::Goldfish});
        QVERIFY(!outcome.winner);
        QCOMPARE(outcome.moves, 8);
    }
};

EVERZONE_TEST(EngineRulesTest)
#include "engine_rules_test.moc"
