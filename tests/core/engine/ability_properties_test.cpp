#include "core/bots/play_match.h"
#include "core/bots/simple_bots.h"
#include "core/engine/abilities/army_lines.h"
#include "core/engine/abilities/prospect.h"
#include "tests/support/ability_setups.h"
#include "tests/support/allocations.h"
#include "tests/support/engine_setups.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;
using bots::BotKind;
using engine::State;
using engine::Step;
using engine::View;

namespace {

/// Random bots field little, so every other match is played by standard ones. One in four has moves by hand.
void forEveryAbilityPosition(int matches, const std::function<void(const State&, engine::Random&)>& check)
{
    constexpr int mostMoves = 20'000;
    for (int seed = 0; seed < matches && !QTest::currentTestFailed(); ++seed) {
        engine::Random random(seed);
        const Match match = anyMatchWithAbilities(random);
        const engine::Setup setup = *setupOf(match);
        State state(setup, match.seed);
        int moves = 0;
        for (check(state, random); !state.isOver() && !QTest::currentTestFailed(); check(state, random)) {
            QVERIFY2(++moves < mostMoves, "The match does not end");
            const int seat = state.seatToMove();
            bots::Bot bot(seed % 2 == 0 ? BotKind::Random : BotKind::Standard, random.next(), seat);
            const auto byHand = seed % 8 < 2 && random.below(4) == 0 ? anyMoveByHand(state, random) : std::nullopt;
            bots::playBotMove(state, byHand ? *byHand : bot.choose({state, seat}));
        }
        if (QTest::currentTestFailed())
            qWarning("Seed %d, after %d moves", seed, moves);
    }
}

/// What the view answers about abilities, as numbers.
std::vector<int> abilitiesIn(const View& view)
{
    std::vector<int> numbers{view.room(), view.isClashNext()};
    if (const auto question = view.question())
        numbers.insert(numbers.end(), {question->source.card, question->times, question->owner, question->wanted});
    view.offered().forEach([&](engine::DeckIndex index) { numbers.push_back(view.offer(index).card.id); });
    for (int seat = 0; seat < view.seatCount(); ++seat) {
        numbers.insert(numbers.end(), {view.resources(seat), view.bansOn(seat).supports, view.bansOn(seat).surrender,
                                       view.firedEffectOn(seat).attack, view.glimpsed(seat).size()});
    }
    return numbers;
}

bool hasSilenceInReach(const State& state)
{
    const View view(state, state.seatToMove());
    engine::Signs signs = view.traitsOf(view.location().id).signs;
    for (const int seat : state.inBattle()) {
        for (const int slot : seat == view.seat() ? view.own().table() : state.player(seat).working())
            signs |= view.traitsOf(state.player(seat).cards[slot].id).signs;
    }
    return (signs & signOf(engine::Effect::Silence)) != 0;
}

/// What the prospect expects standing abilities to add to the seat's army, if it activates these units.
engine::Values expectedOf(const View& view, engine::SlotSet units)
{
    const engine::Prospect prospect(view, 0);
    engine::Values added = view.firedEffectOn(view.seat()) + view.effectOn(view.seat());
    for (const auto& term : prospect.terms()) {
        const engine::Ability& ability = *term.ability;
        if (ability.when == engine::When::Always && ability.effect == engine::Effect::Modify &&
            (term.seat == view.seat()) == (ability.who == engine::Who::Own))
            added = added + ability.values * prospect.timesOf(term, units | view.own().supports);
    }
    return added;
}

} // namespace

class AbilityPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMatchEndsWithNoCardLostOrDoubled()
    {
        QSet<int> steps;
        int fullest = 0;
        forEveryAbilityPosition(800, [&](const State& state, engine::Random&) {
            steps << static_cast<int>(state.step());
            for (int seat = 0; seat < state.seatCount(); ++seat) {
                const engine::Player& player = state.player(seat);
                const auto& deck = state.setup().players[seat].deck;
                QVERIFY(timesEachCardIsFound(player, deck.size()) == std::vector<int>(deck.size(), 1));
                fullest = std::max(fullest, (player.all() & engine::armySlots).size());
                for (const int slot : player.all())
                    QVERIFY(player.cards[slot] == deck[player.indexes[slot]]);
                QVERIFY((player.active | player.inactive).within(player.units));
                QVERIFY(engine::Span({0, 99}).has(state.commandPoints(state.sideOf(seat))));
                QVERIFY(!state.inBattle().has(seat) || state.commandPoints(state.sideOf(seat)) > 0);
            }
        });
        QVERIFY(steps.contains(static_cast<int>(Step::Choice)) && steps.contains(static_cast<int>(Step::Consent)));
        QCOMPARE(fullest, 30);
    }

    void aMoveAllocatesNothing()
    {
        static_assert(std::is_trivially_copyable_v<State>);
        forEveryAbilityPosition(100, [](State state, engine::Random& random) {
            const auto before = allocationsSoFar();
            if (!state.isOver())
                bots::playBotMove(state, bots::randomMove({state, state.seatToMove()}, random));
            QCOMPARE(allocationsSoFar(), before);
        });
    }

    void neitherAViewNorABotSeesHiddenCards()
    {
        int strongMoves = 0;
        forEveryAbilityPosition(150, [&](const State& state, engine::Random& random) {
            const int viewer = random.below(state.seatCount());
            const State mixed = withHiddenCardsMixed(state, viewer, random);
            const View view(state, viewer);
            const View other(mixed, viewer);
            QVERIFY(everythingIn(view) == everythingIn(other));
            QVERIFY(abilitiesIn(view) == abilitiesIn(other));
            if (viewer != state.seatToMove())
                return;
            const bool isStrong = random.below(state.isAsking() ? 8 : 60) == 0;
            strongMoves += isStrong;
            const bots::Bot bot(isStrong ? BotKind::Strong : BotKind::Standard, 3, viewer);
            const engine::Move move = bots::Bot(bot).choose(view);
            QCOMPARE(state.check(move), engine::Refusal::None);
            QVERIFY(move == bots::Bot(bot).choose(other));
        });
        QVERIFY(strongMoves > 30);
    }

    void theLinesOfAnArmyAddUpWithNothingLeftToExplain()
    {
        forEveryAbilityPosition(150, [](const State& state, engine::Random&) {
            for (const int seat : state.inBattle()) {
                engine::Values sum;
                for (const engine::ArmyLine& line : armyLines(state, seat))
                    sum = sum + (line.kind == engine::ArmyLine::Kind::Floor ? engine::Values() : line.values);
                const engine::Army army = state.formedArmy(seat);
                QVERIFY(withModifiers({{}, army.units}, sum) == army);
            }
        });
    }

    void theProspectOfAnArmyIsTheArmyThatTheEngineForms()
    {
        int changed = 0;
        forEveryAbilityPosition(500, [&](const State& state, engine::Random& random) {
            // A prospect goes by the silence that is in force now, and not by what its army would bring about.
            if (state.step() != Step::Activation || hasSilenceInReach(state))
                return;
            const View view(state, state.seatToMove());
            const auto units = view.own().fighters() & engine::SlotSet::fromBits(static_cast<unsigned>(random.next()));
            const engine::Values added = expectedOf(view, units);
            changed += added != engine::Values();
            QVERIFY(view.own().armyOf(units, view.own().supports, added, view.options()) ==
                    view.armyAfter({view.seat(), engine::Action::Activate, units}));
        });
        QVERIFY2(changed > 20, qPrintable(QString::number(changed)));
    }

    void eventsAccountForEveryPointAndTheMovesReplay()
    {
        for (int seed = 0; seed < 300; ++seed) {
            engine::Random random(seed);
            Match match = anyMatchWithAbilities(random);
            const engine::Setup setup = *setupOf(match);
            const std::vector kinds(setup.players.size(), seed % 2 == 0 ? BotKind::Random : BotKind::Standard);
            const bots::MatchOutcome outcome = bots::playMatch(setup, *match.seed, kinds, nullptr, &match.moves);

            engine::EventLog log;
            const auto position = replay(match, &log);
            VERIFY_OK(position);
            QVERIFY(position->state.isOver() && position->state.winner() == outcome.winner);
            std::array<int, engine::maxSeats> points{};
            for (const engine::PlayerSetup& player : setup.players)
                points[player.side] = setup.commandPoints;
            for (const engine::Event& event : log.events) {
                if (const auto* strike = std::get_if<engine::Struck>(&event))
                    points[setup.players[strike->target].side] -= strike->pointsLost;
                if (const auto* changed = std::get_if<engine::PointsChanged>(&event))
                    points[changed->side] += changed->change;
            }
            QVERIFY(points == outcome.commandPoints);
        }
    }
};

EVERZONE_TEST(AbilityPropertiesTest)
#include "ability_properties_test.moc"
