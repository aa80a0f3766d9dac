#include "core/bots/play_match.h"
#include "core/bots/simple_bots.h"
#include "core/lab/review/analysis_words.h"
#include "core/lab/review/seat_decisions.h"
#include "core/match/abilities/by_hand.h"
#include "tests/support/ability_setups.h"
#include "tests/support/played_match.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

namespace everzone::test {
namespace {

using engine::Action;
using lab::MatchAnalysis;

MatchAnalysis analysisOf(const Match& match, int seat = 0, lab::AnalysisOptions options = {.effort = 0.02})
{
    Progress progress;
    return *lab::analyseMatch(match, seat, progress, options);
}

/// Six battles in which both seats move at random.
Match carelessMatch()
{
    std::vector<int> deck;
    for (int copy = 0; copy < 12; ++copy)
        deck.insert(deck.end(), {Lancer, Wall, Scout, Boat, Banner});
    Match match = smallMatch({{deck}, {deck}});
    match.cards[Lancer].attack = 4;
    match.cards[Lancer].defence = match.cards[Wall].defence = 2;
    match.cards[Wall].attack = 3;
    match.cards[Field].turns = 1;
    match.battles.assign(6, Field);
    match.commandPoints = 30;
    match.seed = 3;
    bots::playMatch(*setupOf(match), 3, std::array{bots::BotKind::Random, bots::BotKind::Random}, nullptr,
                    &match.moves);
    return match;
}

std::vector<int> examinedMoves(const Match& match, int seat, int most = 100)
{
    const lab::SeatDecisions decisions = *lab::decisionsOf(match, seat, most);
    std::vector<int> moves;
    moves.reserve(decisions.chosen.size());
    for (const lab::SeatDecision& decision : decisions.chosen)
        moves.push_back(decision.moveCount);
    return moves;
}

} // namespace

class MatchAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void aBlunderIsFoundAndPutIntoWords()
    {
        const Match match = matchWithABlunder();
        const MatchAnalysis analysis = analysisOf(match);
        QCOMPARE(analysis.costly.size(), 1U);
        const lab::CostlyDecision& blunder = analysis.costly.front();
        QCOMPARE(blunder.moveCount, blunderMoveCount);
        QVERIFY(blunder.cost.low > 0.3 && blunder.cost.low < blunder.cost.value);
        QVERIFY(qFuzzyCompare(blunder.cost.value, blunder.chanceWithBetter - blunder.chanceWithPlayed));

        const lab::DecisionText text = lab::describeDecision(match, blunder);
        QCOMPARE(text.place, "Battle 1, turn 1 · Field");
        QCOMPARE(text.played, "Played: Activate Scout (attack 1, defence 1, range 7)");
        QCOMPARE(text.better, "Strong bot: Activate Lancer ×2 (attack 24, defence 10, range 14)");
        const LanguageScope italian(Language::Italian);
        QCOMPARE(lab::describeDecision(match, blunder).played,
                 "Mossa giocata: attiva Scout (attacco 1, difesa 1, gittata 7)");
    }

    void soundPlayIsSaidToHaveCostNothing()
    {
        Match match = matchWithABlunder();
        match.moves.resize(blunderMoveCount);
        playToTheEnd(match);
        const MatchAnalysis analysis = analysisOf(match);
        QVERIFY(analysis.costly.empty() && analysis.decisions >= 3);
        QVERIFY(lab::describeAnalysis(match, analysis).startsWith("No decision clearly cost anything."));
        match.moves.clear();
        QCOMPARE(lab::describeAnalysis(match, analysisOf(match)), "Ada has made no decision in this match.");
    }

    void aDifferentMoveThatChangesNothingIsNotBlamed()
    {
        Match match = smallMatch({{{Lancer, Lancer, Boat}}, {{Wall, Wall}}});
        addMove(match, Action::Keep);
        addMove(match, Action::Keep);
        addMove(match, Action::Deploy, {1, 2});
        const MatchAnalysis analysis = analysisOf(match);
        QVERIFY(analysis.differing > 0);
        QVERIFY(std::ranges::none_of(analysis.costly, [](const auto& each) { return each.moveCount == 2; }));
    }

    void theDearestThreeAreMeasuredAfreshAndAlikeOnAnyThreads()
    {
        const Match match = carelessMatch();
        const MatchAnalysis analysis = analysisOf(match, 0, {.threads = 1, .effort = 0.05});
        QVERIFY(analysis.differing > MatchAnalysis::mostCostly);
        QVERIFY(analysis.costly.size() > 1 && analysis.costly.size() <= 3);
        QVERIFY(
            std::ranges::is_sorted(analysis.costly, std::greater(), [](const auto& each) { return each.cost.value; }));
        // A third of the 1,200 guesses that measure, and none of those that screened.
        for (const lab::CostlyDecision& decision : analysis.costly)
            QCOMPARE(decision.cost.count, 400);
        QVERIFY(analysis == analysisOf(match, 0, {.threads = 3, .effort = 0.05}));
    }

    void cardsAndBattlesThatWereNeverSeenChangeNothing()
    {
        std::vector<int> deck(14, Wall);
        std::fill_n(deck.begin(), 3, Lancer);
        Match match = smallMatch({{deck}, {deck}});
        match.cards.push_back(match.cards[Field]);
        match.cards.back().resources = 3;
        addMove(match, Action::Keep);
        addMove(match, Action::Keep);
        addMove(match, Action::Deploy, {1, 2, 4});
        addMove(match, Action::Deploy, {1, 2, 3, 4});
        addMove(match, Action::Activate, {4});
        addMove(match, Action::Activate, {1});
        Match other = match;
        std::fill(other.players[1].deck.begin() + 1, other.players[1].deck.end(), Scout);
        other.battles.back() = static_cast<int>(match.cards.size()) - 1;
        other.moves.back().cards = engine::SlotSet::of(4); // Chosen in secret.

        const MatchAnalysis analysis = analysisOf(match);
        QVERIFY(!analysis.costly.empty());
        QVERIFY(analysis == analysisOf(other));
    }

    void concedingIsADecisionAndOtherMovesByHandAreNot()
    {
        Match match = matchWithABlunder();
        match.moves.resize(blunderMoveCount + 1);
        // Bea's move begins the step again, so that Ada's blunder never takes effect.
        match.moves.push_back({1, Action::ModifyByHand, {}, 1, {}, {.attack = 1}});
        match.moves.push_back(concession(replay(match)->state));
        QCOMPARE(examinedMoves(match, 0), (std::vector{0, 2, 6}));
        QCOMPARE(examinedMoves(match, 1), (std::vector{1, 3}));

        const lab::CostlyDecision decision = analysisOf(match).costly.at(0);
        QCOMPARE(decision.chanceWithPlayed, 0.0);
        QCOMPARE(lab::describeDecision(match, decision).played, "Played: Concede the match");
    }

    void ofTooManyDecisionsTheUnusualOnesAreExamined()
    {
        QCOMPARE(examinedMoves(matchWithABlunder(), 0, 1), std::vector{blunderMoveCount});
        QCOMPARE(examinedMoves(carelessMatch(), 0, 4).size(), 4U);
        QVERIFY(
            lab::describeAnalysis(matchWithABlunder(), {.decisions = 400, .examined = 150}).contains("150 of its 400"));
    }

    void anyMatchWithAbilitiesSeatsAndMovesByHandIsAnalysed()
    {
        int found = 0;
        for (int seed = 0; seed < 4; ++seed) {
            engine::Random random(seed);
            Match match = anyMatchWithAbilities(random);
            Position position = *replay(match);
            while (!position.state.isOver() && match.moves.size() < 40) {
                const engine::Move move =
                    bots::randomMove(engine::View(position.state, position.state.seatToMove()), random);
                match.moves.push_back(random.below(8) == 0 ? anyMoveByHand(position.state, random).value_or(move)
                                                           : move);
                bots::playBotMove(position.state, match.moves.back());
            }
            const MatchAnalysis analysis = analysisOf(match, seed % 2, {.effort = 0.01});
            found += analysis.differing;
            for (const lab::CostlyDecision& decision : analysis.costly) {
                QCOMPARE(replay(match, nullptr, decision.moveCount)->state.check(decision.better),
                         engine::Refusal::None);
                QVERIFY(decision.played == match.moves[decision.moveCount] && decision.cost.low > 0);
            }
        }
        QVERIFY(found > 0);
    }

    void progressEndsAtItsTotalAndACancelledRunStops()
    {
        Progress progress;
        VERIFY_OK(lab::analyseMatch(carelessMatch(), 0, progress, {.effort = 0.001}));
        QCOMPARE(progress.done.load(), progress.total.load());
        Progress cancelled;
        cancelled.cancelled = true;
        QVERIFY(lab::analyseMatch(carelessMatch(), 0, cancelled)->costly.empty());
        QCOMPARE(cancelled.done.load(), 0);
    }

    void theFirstPersonIsAnalysedByDefault()
    {
        using bots::BotKind;
        QCOMPARE(lab::seatToAnalyse(smallMatch({{{Wall}, BotKind::Strong}, {{Wall}}, {{Wall}}})), 1);
        QCOMPARE(lab::seatToAnalyse(smallMatch({{{}, BotKind::Goldfish}, {{Wall}, BotKind::Strong}})), 1);
    }
};

EVERZONE_TEST(MatchAnalysisTest)

} // namespace everzone::test

#include "match_analysis_test.moc"
