#include "core/bots/play_match.h"
#include "core/bots/play_outs.h"
#include "core/bots/simple_bots.h"
#include "core/match/review/hint.h"
#include "tests/support/ability_setups.h"
#include "tests/support/engine_setups.h"
#include "tests/support/test.h"

namespace everzone::test {
namespace {

/// All that a review works out for one decision: the strong bot's move, and its results against another move.
std::pair<engine::Move, bots::PairedResults> judgementOf(const engine::State& state, const engine::Move& played)
{
    const engine::Move better = strongChoice(state, 0, 0);
    return {better, bots::playOutBoth(engine::View(state, played.seat), {&state.location(), 1}, played, better,
                                      {.guesses = 3, .work = 1500}, engine::Random(7))};
}

} // namespace

class PlayOutsTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenCardsDeckOrderAndLaterBattlesChangeNeitherChoiceNorFigures()
    {
        int decided = 0;
        for (int seed = 0; seed < 20; ++seed) {
            engine::Random random(seed);
            playRandomly(anySetup(random), seed, [&](const Progression& at) {
                if (at.state.isOver() || random.below(8) != 0 || QTest::currentTestFailed())
                    return;
                const int seat = at.state.seatToMove();
                const engine::Move played = bots::randomMove(engine::View(at.state, seat), random);
                const Disguise disguise(at, seat, random);
                const auto judgement = judgementOf(at.state, played);
                QVERIFY2(judgement == judgementOf(disguise.state(), played), qPrintable(QString::number(seed)));
                decided += judgement.second.chanceWithFirst() != judgement.second.chanceWithSecond();
            });
        }
        QVERIFY(decided > 5);
    }

    void norDoTheyWithAbilitiesAndMovesByHand()
    {
        for (int seed = 0; seed < 40; ++seed) {
            engine::Random random(seed);
            const engine::Setup setup = *setupOf(anyMatchWithAbilities(random));
            for (engine::State state(setup, seed); !state.isOver();) {
                const int seat = state.seatToMove();
                const engine::Move played = bots::randomMove(engine::View(state, seat), random);
                if (random.below(state.isAsking() ? 3 : 12) == 0)
                    QVERIFY2(judgementOf(state, played) ==
                                 judgementOf(withHiddenCardsMixed(state, seat, random), played),
                             qPrintable(QString::number(seed)));
                bots::playBotMove(state,
                                  random.below(10) == 0 ? anyMoveByHand(state, random).value_or(played) : played);
            }
        }
    }

    void theChancesAreThoseOfTheWholeMatch()
    {
        // The enemy is guessed to have the same deck, so whoever loses the first of many battles by a little can
        // recover.
        std::vector<engine::Card> deck;
        deck.reserve(60);
        for (int copy = 0; copy < 60; ++copy)
            deck.push_back(unit(3, {1 + copy % 4, copy % 3, copy % 5}));
        const auto chanceOfSittingOut = [&](int battles) {
            const engine::Setup setup = fieldFor({deck, deck}, 3, 1, battles);
            engine::State state(setup, 1);
            deployAll(state);
            const engine::Move nothing{0, engine::Action::Activate};
            return bots::playOutBoth(engine::View(state, 0), {&state.location(), 1}, nothing, nothing,
                                     {.guesses = 200, .work = 1'000'000}, engine::Random(1))
                .chanceWithFirst();
        };
        QCOMPARE(chanceOfSittingOut(1), 0.0);
        const double withMoreBattles = chanceOfSittingOut(5);
        QVERIFY2(withMoreBattles > 0.03 && withMoreBattles < 0.45, qPrintable(QString::number(withMoreBattles)));
    }

    void theBudgetEndsThePlayOuts()
    {
        const std::vector deck(30, unit(2, {2, 1, 1}));
        const engine::Setup setup = fieldFor({deck, deck}, 6, 2, 3);
        const engine::State state(setup, 1);
        const auto guessesWithin = [&](bots::PlayOutBudget budget) {
            return bots::playOutBoth(engine::View(state, 0), {&state.location(), 1}, {0, engine::Action::Keep},
                                     {0, engine::Action::Mulligan}, budget, engine::Random(1))
                .count();
        };
        QCOMPARE(guessesWithin({.guesses = 20, .work = 1'000'000}), 20);
        QCOMPARE(guessesWithin({}), 1);
        const int cutShort = guessesWithin({.guesses = 1000, .work = 500});
        QVERIFY(cutShort > 1 && cutShort < 25);
    }
};

EVERZONE_TEST(PlayOutsTest)

} // namespace everzone::test

#include "play_outs_test.moc"
