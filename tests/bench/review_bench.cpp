#include "core/base/fill.h"
#include "core/bots/play_match.h"
#include "core/bots/play_outs.h"
#include "core/lab/review/match_analysis.h"
#include "core/lab/review/seat_decisions.h"
#include "core/match/new_match.h"
#include "database/starter.h"
#include "tests/bench/bench.h"

#include <algorithm>

namespace everzone::bench {
namespace {

struct ReviewCase {
    const char* name;
    int seats = 2;
    bool hasAbilities = false; ///< The decks of Antares, in place of the starter set's.
    bool isLongest = false;    ///< As many battles and turns as a match can have, with weak attacks.
};

Catalogue catalogueOf(const QList<Card>& cards)
{
    return Catalogue(std::vector(cards.begin(), cards.end()));
}

/// The first seat plays as the standard bot but for one move in four, which it makes at random.
Match carelessMatchOf(const ReviewCase& kind, const QList<Deck>& decks, const Catalogue& catalogue, int number)
{
    std::vector<Seat> seats;
    while (std::ssize(seats) < kind.seats)
        seats.push_back({decks[(number + std::ssize(seats)) % decks.size()]});
    Match match = *newMatch(seats, catalogue, {}, number);
    if (kind.isLongest) {
        match.commandPoints = 30;
        while (std::ssize(match.battles) < engine::maxBattles)
            match.battles.push_back(match.battles[match.battles.size() / 2]);
        for (Card& card : match.cards) {
            card.turns = card.isLocation() ? 20 : 0;
            card.attack = std::min(card.attack, 1);
        }
    }
    Position position = *replay(match);
    for (engine::Random random(number); !position.state.isOver();) {
        const int seat = position.state.seatToMove();
        const auto bot = seat == 0 && random.below(4) == 0 ? bots::BotKind::Random : bots::BotKind::Standard;
        match.moves.push_back(bots::Bot(bot, random.next(), seat).choose(engine::View(position.state, seat)));
        bots::playBotMove(position.state, match.moves.back());
    }
    return match;
}

/// An argument gives the number of matches of each kind, and another a share of the usual effort.
void measureReviews(const QStringList& arguments)
{
    const ShippedSet starter = *readShippedSet(":/starter");
    const ShippedSet antares = *readShippedSet(":/starter/antares", starter.cards);
    const Catalogue catalogue = catalogueOf(starter.cards + antares.cards);
    const int matches = std::max(1, arguments.value(0, "6").toInt());
    const lab::AnalysisOptions options{2, arguments.value(1, "1").toDouble()};
    for (const ReviewCase& kind : {ReviewCase{"Two seats"},
                                   {"Two seats, abilities", 2, true},
                                   {"Six seats, abilities", 6, true},
                                   {"128 battles of 20 turns", 2, false, true},
                                   {"The same, six seats, abilities", 6, true, true}}) {
        double slowest = 0;
        double widest = 0;
        int decisions = 0;
        for (int number = 0; number < matches; ++number) {
            const Match match = carelessMatchOf(kind, (kind.hasAbilities ? antares : starter).decks, catalogue, number);
            Progress progress;
            lab::MatchAnalysis analysis;
            const auto analyse = [&] { analysis = *lab::analyseMatch(match, 0, progress, options); };
            slowest = std::max(slowest, medianMilliseconds(1, analyse));
            decisions = std::max(decisions, analysis.decisions);
            for (const lab::CostlyDecision& decision : analysis.costly)
                widest = std::max(widest, decision.cost.margin());
        }
        report(fill("%1: slowest of %2, two threads", kind.name, matches), slowest / 1000, "s");
        report("  most decisions", decisions, "");
        report("  widest interval, on either side", 100 * widest, "%");
    }
}

/// Sets the chances given at one moment of each match between standard bots against how those matches end.
void measureCalibration(const QStringList& arguments)
{
    constexpr int bands = 5;
    constexpr int firstUnusedSeed = 1800; // The guesses were tuned on those before.
    const ShippedSet starter = *readShippedSet(":/starter");
    const Catalogue catalogue = catalogueOf(starter.cards);
    std::array<lab::Score, bands> outcomes;
    std::array<double, bands> foretold{};
    const qsizetype decks = starter.decks.size();
    for (int number = firstUnusedSeed; number < firstUnusedSeed + arguments.value(0, "3600").toInt(); ++number) {
        Match match = *newMatch({{starter.decks[number % decks]}, {starter.decks[number / decks % decks]}}, catalogue,
                                {}, number);
        const auto outcome =
            bots::playMatch(*setupOf(match), number, std::array{bots::BotKind::Standard, bots::BotKind::Standard},
                            nullptr, &match.moves);
        // The moment must not depend on the match's length, which tells of its end.
        const lab::SeatDecisions decisions = *lab::decisionsOf(match, 0, lab::MatchAnalysis::mostExamined);
        const int moment = engine::Random(number).below(30);
        if (moment >= std::ssize(decisions.chosen))
            continue;
        const lab::SeatDecision& at = decisions.chosen[moment];
        const double chance =
            bots::playOutBoth(engine::View(at.state, 0), std::span(decisions.fought).first(at.state.battle()),
                              at.played, at.played, {200, 1'000'000}, engine::Random(number))
                .chanceWithFirst();
        const int band = std::min(bands - 1, static_cast<int>(chance * bands));
        foretold[band] += chance;
        outcomes[band].add(outcome.commandPoints[0] - outcome.commandPoints[1]);
    }
    for (int band = 0; band < bands; ++band) {
        const lab::Estimate score = outcomes[band].estimate();
        report(fill("Mean chance given in %1 matches", score.count),
               100 * foretold[band] / static_cast<double>(score.count), "%");
        report("  their score", 100 * score.value, "%");
        report("  ±", 100 * score.margin(), "%");
    }
}

} // namespace

EVERZONE_BENCHMARK("review-chances", measureCalibration)
EVERZONE_BENCHMARK("review", measureReviews)

} // namespace everzone::bench
