#include "core/bots/play_match.h"
#include "tests/support/engine_setups.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;
using bots::BotKind;
using engine::Action;
using engine::Move;
using engine::SlotSet;
using engine::State;

namespace {

constexpr SlotSet none;
constexpr SlotSet first = SlotSet::of(1);

Move choice(const State& state, BotKind kind = BotKind::Standard)
{
    return bots::Bot(kind, 5, state.seatToMove()).choose({state, state.seatToMove()});
}

/// By trying every set of units with every support.
int mostDamage(const engine::Holding& own, int limit, engine::Options options)
{
    int most = 0;
    for (unsigned bits = 0; bits < 1U << engine::slotCount; ++bits) {
        const SlotSet cards = SlotSet::fromBits(bits);
        if (cards.within(own.all() & own.suiting) && !(cards - own.units).several() && own.resourcesOf(cards) <= limit)
            most = std::max(most, own.armyOf(cards & own.units, cards - own.units, {}, options).attack);
    }
    return most;
}

/// Both players field their first card, and the clash is fought.
void clash(State& state)
{
    deployAll(state);
    playAll(state, Action::Activate, {first, first});
    playAll(state, Action::Support, {none, none});
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenCardsDoNotChangeAChoice_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("matches");
        QTest::newRow("random") << static_cast<int>(BotKind::Random) << 15;
        QTest::newRow("standard") << static_cast<int>(BotKind::Standard) << 50;
        QTest::newRow("strong") << static_cast<int>(BotKind::Strong) << 20;
    }

    void hiddenCardsDoNotChangeAChoice()
    {
        QFETCH(const int, kind);
        QFETCH(const int, matches);
        for (int seed = 0; seed < matches; ++seed) {
            engine::Random random(seed);
            playRandomly(anySetup(random), seed, [&](const Progression& at) {
                if (at.state.isOver() || QTest::currentTestFailed())
                    return;
                const Disguise disguise(at, at.state.seatToMove(), random);
                const Move move = choice(at.state, static_cast<BotKind>(kind));
                QCOMPARE(at.state.check(move), engine::Refusal::None);
                QVERIFY2(move == choice(disguise.state(), static_cast<BotKind>(kind)),
                         qPrintable(QString::number(seed)));
            });
        }
    }

    void anyMixOfBotsFinishesAnyMatchTheSameWayTwice()
    {
        for (int seed = 0; seed < 1500; ++seed) {
            engine::Random random(seed);
            const engine::Setup setup = anySetup(random);
            std::vector<BotKind> kinds;
            while (kinds.size() < setup.players.size())
                kinds.push_back(static_cast<BotKind>(random.below(seed < 40 ? 4 : 3)));
            std::vector<Move> moves;
            std::vector<Move> again;
            bots::playMatch(setup, seed, kinds, nullptr, &moves);
            bots::playMatch(setup, seed, kinds, nullptr, &again);
            QVERIFY(moves == again);
        }
    }

    void aNewStandardBotChoosesAsTheOneThatPlayedSoFar()
    {
        for (int seed = 0; seed < 200; ++seed) {
            engine::Random random(seed);
            const engine::Setup setup = anySetup(random);
            std::vector<Move> moves;
            bots::playMatch(setup, seed, std::vector(setup.players.size(), BotKind::Standard), nullptr, &moves);
            State state(setup, seed);
            for (const Move& move : moves) {
                QVERIFY(choice(state) == move);
                bots::playBotMove(state, move);
            }
        }
    }

    void standardDoesTheMostDamageThatAHandCanToAGoldfish()
    {
        for (int seed = 0; seed < 500; ++seed) {
            engine::Random random(seed);
            std::vector<engine::Card> deck{leader(random.below(5), {random.below(6), 1, 1})};
            while (deck.size() < engine::slotCount) {
                deck.push_back(deck.size() > 1 && random.below(3) == 0 ? deck.back() : anyCard(random, 5));
                deck.back().attack = static_cast<std::int8_t>(std::abs(deck.back().attack));
            }
            engine::Setup setup = fieldFor({deck, {}}, random.below(12), 1, 1 + seed % 5);
            setup.commandPoints = 30;
            State state(setup, {});
            const int most = mostDamage(state.player(0), state.location().resources, setup.options);
            while (state.battle() == 1 && !state.isOver())
                bots::playBotMove(state,
                                  choice(state, state.seatToMove() == 0 ? BotKind::Standard : BotKind::Goldfish));
            QCOMPARE(30 - state.commandPoints(1), std::min(most, 30));
        }
    }

    void aHandThatCannotFightIsThrownBack()
    {
        const engine::Card soldier = unit(2, {3, 2, 1});
        const engine::Card sailor = unit(2, {3, 2, 1}, sea);
        const auto choiceWith = [](engine::Card inHand, engine::Card inDeck, BotKind kind) {
            std::vector deck(10, inHand);
            deck.insert(deck.end(), 30, inDeck);
            const engine::Setup setup = fieldFor({deck, deck});
            return choice(State(setup, {}), kind).action;
        };
        for (const BotKind kind : {BotKind::Standard, BotKind::Strong}) {
            QCOMPARE(choiceWith(sailor, soldier, kind), Action::Mulligan);
            QCOMPARE(choiceWith(soldier, sailor, kind), Action::Keep);
            QCOMPARE(choiceWith(soldier, soldier, kind), Action::Keep);
            QCOMPARE(choiceWith(sailor, sailor, kind), Action::Keep);
        }
    }

    void aHandThatCannotBeBetteredIsKeptThoughResourcesAreLeftOver()
    {
        for (int cost = 0; cost <= 8; ++cost) {
            const std::vector deck(50, unit(cost, {3, 2, 1}));
            for (const engine::Setup& setup : {fieldFor({deck, deck}, 7), fieldFor({deck, {}}, 7)})
                QVERIFY2(choice(State(setup, {})).action == Action::Keep, qPrintable(QString::number(cost)));
        }
    }

    void theBestHandThatTheDeckHasIsKept()
    {
        // Seven resources' worth of frigates would do 14, but no whole cards do more than a frigate and a brigade: 13.
        const engine::Card frigate = unit(4, {8, 2, 2});
        const engine::Card brigade = unit(3, {5, 2, 2});
        for (const int copies : {4, 12, 24}) {
            std::vector deck{frigate, brigade};
            deck.insert(deck.end(), 8, unit(1, {1, 1, 1}, sea));
            deck.insert(deck.end(), copies, frigate);
            deck.insert(deck.end(), copies, brigade);
            deck.insert(deck.end(), copies, unit(1, {0, 1, 2}));
            const engine::Setup setup = fieldFor({deck, {}}, 7);
            QCOMPARE(choice(State(setup, {})).action, Action::Keep);
        }
    }

    void standardAnswersWhatItHasSeen()
    {
        // Against a fragile army of range 3 only the sniper will do; against a slow wall only the ram does any damage.
        const std::vector own{unit(1, {0, 40, 0}), unit(6, {5, 1, 5}), unit(6, {12, 1, 1})};
        for (const auto& [enemy, answer] : {std::pair{unit(6, {60, 1, 3}), 2}, {unit(6, {0, 7, 0}), 3}}) {
            engine::Setup setup = fieldFor({own, {enemy}}, 6, 3);
            setup.commandPoints = 30;
            State state(setup, {});
            clash(state);
            playAll(state, Action::Stay, {none, none});
            QVERIFY(choice(state).cards == SlotSet::of(answer));
        }
    }

    void standardSurrendersWhenOutgunnedAndStaysWhenItHasTheEdge()
    {
        const engine::Setup setup = fieldFor({{unit(3, {2, 2, 1}), unit(3, {2, 2, 1})}, {unit(6, {8, 8, 4})}}, 6, 3, 4);
        State state(setup, {});
        clash(state);
        QCOMPARE(choice(state).action, Action::Surrender);
        playAll(state, Action::Stay, {none});
        QCOMPARE(choice(state).action, Action::Stay);
    }

    void inTheLastBattleALeadIsKeptAndADeficitIsFoughtFor()
    {
        const engine::Setup setup = fieldFor({{unit(3, {2, 2, 1}), unit(3, {2, 2, 1})}, {unit(6, {8, 8, 4})}}, 6, 3);
        State state(setup, {});
        clash(state);
        QCOMPARE(choice(state).action, Action::Stay);
        playAll(state, Action::Stay, {none});
        QCOMPARE(choice(state).action, Action::Surrender);
    }

    void aStrikeGoesWhereItDoesMostGood()
    {
        const engine::Setup setup = fieldFor({{unit(1, {6, 9, 5})}, {unit(1, {1, 9, 1})}, {unit(1, {1, 2, 0})}});
        State state(setup, {});
        deployAll(state);
        playAll(state, Action::Activate, {first, first, first});
        playAll(state, Action::Support, {none, none, none});
        QCOMPARE(choice(state).target, 2);
        QCOMPARE(choice(state, BotKind::Strong).target, 2);
    }
};

EVERZONE_TEST(BotsTest)
#include "bots_test.moc"
