#include "core/bots/play_match.h"
#include "core/bots/simple_bots.h"
#include "tests/support/allocations.h"
#include "tests/support/engine_setups.h"
#include "tests/support/test.h"

#include <cstring>

using namespace everzone;
using namespace everzone::test;
using engine::Refusal;
using engine::State;
using engine::Step;

namespace {

/// Stops at the first failure, and names the seed that brings it back.
void forEveryPosition(int matches, const std::function<void(const Progression&, engine::Random&)>& check)
{
    for (int seed = 0; seed < matches; ++seed) {
        engine::Random random(seed);
        playRandomly(anySetup(random), seed, [&](const Progression& at) {
            if (QTest::currentTestFailed())
                return;
            check(at, random);
            if (QTest::currentTestFailed())
                qWarning("Seed %d, after %d moves", seed, static_cast<int>(at.moves.size()));
        });
    }
}

auto bytesOf(const State& state)
{
    std::array<char, sizeof(State)> bytes;
    std::memcpy(bytes.data(), &state, sizeof(State));
    return bytes;
}

int legalMoveCount(const State& state)
{
    const int seat = state.seatToMove();
    int count = 0;
    for (int number = 0; number <= static_cast<int>(engine::Action::Surrender); ++number) {
        const auto action = static_cast<engine::Action>(number);
        if (engine::stepOf(action) != state.step())
            continue;
        const int variants = engine::carriesCards(action)       ? 1 << engine::slotCount
                             : action == engine::Action::Target ? engine::maxSeats
                                                                : 1;
        for (int variant = 0; variant < variants; ++variant)
            count += state.check({seat, action, engine::SlotSet::fromBits(variant), variant}) == Refusal::None;
    }
    return count;
}

} // namespace

class EnginePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void noCardAppearsOrVanishes()
    {
        forEveryPosition(400, [](const Progression& at, engine::Random&) {
            for (int seat = 0; seat < at.state.seatCount(); ++seat) {
                const engine::Player& player = at.state.player(seat);
                const auto& deck = at.setup.players[seat].deck;
                QVERIFY(timesEachCardIsFound(player, deck.size()) == std::vector<int>(deck.size(), 1));
                for (const int slot : player.all()) {
                    QVERIFY(player.cards[slot] == deck[player.indexes[slot]]);
                    QCOMPARE(player.cards[slot].role == engine::Role::Leader, slot == engine::leaderSlot);
                }
            }
        });
    }

    void loadsStayWithinLimitsAndCardsInTheirPlaces()
    {
        forEveryPosition(600, [](const Progression& at, engine::Random&) {
            const engine::Location& location = at.state.location();
            QVERIFY(at.state.turn() <= location.turns);
            for (const int seat : at.state.inBattle()) {
                const engine::Player& player = at.state.player(seat);
                QVERIFY(at.state.step() == Step::Deactivation || player.load() <= location.resources);
                QVERIFY(at.state.commandPoints(at.state.sideOf(seat)) > 0);
                for (const int slot : player.faceUp()) {
                    QCOMPARE(player.cards[slot].isUnit(), !player.supports.has(slot));
                    QVERIFY(player.inactive.has(slot) || player.cards[slot].suits(location.terrain));
                }
            }
        });
    }

    void aViewShowsNothingHidden()
    {
        forEveryPosition(70, [](const Progression& at, engine::Random& random) {
            const int viewer = random.below(at.state.seatCount());
            const Disguise disguise(at, viewer, random);
            QVERIFY(everythingIn({at.state, viewer}) == everythingIn({disguise.state(), viewer}));
        });
    }

    void aRefusedMoveChangesNothing()
    {
        static_assert(std::is_trivially_copyable_v<State>);
        QSet<int> refusals;
        forEveryPosition(200, [&](const Progression& at, engine::Random& random) {
            for (int attempt = 0; attempt < 20; ++attempt) {
                const unsigned bits = attempt % 2 == 0 ? 1U << random.below(16) : random.below(1 << engine::slotCount);
                const engine::Move move{attempt > 0 ? at.state.seatToMove() : random.below(9) - 1,
                                        static_cast<engine::Action>(random.below(9)), engine::SlotSet::fromBits(bits),
                                        random.below(40) - 2};
                State state = at.state;
                const auto before = bytesOf(state);
                engine::EventLog log;
                const Refusal refusal = state.play(move, &log);
                QCOMPARE(refusal, at.state.check(move));
                QVERIFY(refusal == Refusal::None || (bytesOf(state) == before && log.events.empty()));
                refusals << static_cast<int>(refusal);
            }
        });
        QCOMPARE(refusals.size(), static_cast<int>(Refusal::NotATarget) + 1);
    }

    void aMoveAllocatesNothing()
    {
        const auto atFirst = allocationsSoFar();
        for (int seed = 0; seed < 200; ++seed) {
            engine::Random random(seed);
            const engine::Setup setup = anySetup(random);
            const auto before = allocationsSoFar();
            for (State state(setup, seed); !state.isOver();)
                bots::playBotMove(state, bots::randomMove(engine::View(state, state.seatToMove()), random));
            QCOMPARE(allocationsSoFar(), before);
        }
        QVERIFY2(allocationsSoFar() > atFirst, "The set-ups allocate, so the count must see them");
    }

    void aMoveIsOfferedAsTheOnlyOneExactlyWhenItIs()
    {
        forEveryPosition(60, [](const Progression& at, engine::Random&) {
            if (at.state.isOver())
                return;
            const auto only = engine::View(at.state, at.state.seatToMove()).onlyMove();
            QCOMPARE(only.has_value(), legalMoveCount(at.state) == 1);
            QVERIFY(!only || at.state.check(*only) == Refusal::None);
        });
    }

    void eventsAccountForEveryPointAndListeningChangesNothing()
    {
        for (int seed = 0; seed < 300; ++seed) {
            engine::Random random(seed);
            const engine::Setup setup = anySetup(random);
            const std::vector kinds(setup.players.size(),
                                    seed % 2 == 0 ? bots::BotKind::Random : bots::BotKind::Standard);
            engine::EventLog log;
            const bots::MatchOutcome outcome = bots::playMatch(setup, seed, kinds, &log);
            QVERIFY(outcome == bots::playMatch(setup, seed, kinds));

            std::array<int, engine::maxSeats> points{};
            for (const engine::PlayerSetup& player : setup.players)
                points[player.side] = setup.commandPoints;
            int turns = 0;
            for (const engine::Event& event : log.events) {
                if (const auto* strike = std::get_if<engine::Struck>(&event))
                    points[setup.players[strike->target].side] -= strike->pointsLost;
                turns += std::holds_alternative<engine::TurnBegan>(event);
            }
            QVERIFY(points == outcome.commandPoints);
            QCOMPARE(turns, outcome.turns);
            QVERIFY(std::get<engine::MatchEnded>(log.events.back()).winner == outcome.winner);
        }
    }
};

EVERZONE_TEST(EnginePropertiesTest)
#include "engine_properties_test.moc"
