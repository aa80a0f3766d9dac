#include "core/base/fill.h"
#include "core/bots/play_match.h"
#include "core/match/new_match.h"
#include "database/starter.h"
#include "tests/bench/bench.h"
#include "tests/support/ability_decks.h"

#include <QElapsedTimer>

#include <cmath>

namespace everzone::bench {
namespace {

using bots::BotKind;

struct Pairing {
    QString name;
    QString rival;
    engine::Setup setup;
};

/// Every starter deck against every one, itself included, at 20 points. With the argument "abilities", half the cards
/// have one.
std::vector<Pairing> starterPairings(const QStringList& arguments)
{
    const Change starter = *starterContents();
    std::vector<Card> cards;
    for (const auto& edit : starter.cards)
        cards.push_back(*edit.after);
    const Catalogue catalogue(cards);
    std::vector<Pairing> pairings;
    for (const auto& one : starter.decks) {
        for (const auto& other : starter.decks) {
            Match match = *newMatch({{*one.after}, {*other.after}}, catalogue, {}, 0);
            if (arguments.contains("abilities"))
                test::giveHalfTheCardsAbilities(match);
            pairings.push_back({one.after->name, other.after->name, *setupOf(match)});
        }
    }
    return pairings;
}

QString labelOf(BotKind kind)
{
    return QString::fromStdString(std::string(bots::idOf(kind)));
}

int countFrom(const QStringList& arguments, int usual)
{
    const int count = arguments.value(0).toInt();
    return count > 0 ? std::max(count, 2) : usual;
}

bots::MatchOutcome playEach(const std::vector<Pairing>& pairings, BotKind kind, int matchesEach)
{
    bots::MatchOutcome total;
    std::uint64_t number = 0;
    for (const Pairing& pairing : pairings) {
        for (int match = 0; match < matchesEach; ++match) {
            const auto outcome = bots::playMatch(pairing.setup, engine::matchSeed(1, number++), std::array{kind, kind});
            total.moves += outcome.moves;
            total.battles += outcome.battles;
        }
    }
    return total;
}

void measureSpeed(const QStringList& arguments)
{
    const std::vector<Pairing> pairings = starterPairings(arguments);
    const int matchesEach = countFrom(arguments, 1000);
    const double matches = static_cast<double>(pairings.size()) * matchesEach;
    for (const BotKind kind : {BotKind::Standard, BotKind::Random}) {
        bots::MatchOutcome total;
        const double seconds = medianMilliseconds(5, [&] { total = playEach(pairings, kind, matchesEach); }) / 1000;
        report(fill("Two %1 bots, one core", labelOf(kind)), matches / seconds, "matches/s");
        report("  moves", total.moves / seconds / 1e6, "million/s");
        report("  battles a match", total.battles / matches, "");
        report("  moves in all, which is a signature of behaviour", total.moves, "");
    }
}

/// For callgrind, which counts the instructions inside playMatch(). Two decks' names choose that pairing alone.
void playForCounting(const QStringList& arguments)
{
    std::vector<Pairing> pairings = starterPairings(arguments);
    const auto isNamed = [&](const Pairing& pairing) {
        return arguments.join(' ').contains(pairing.name + ' ' + pairing.rival);
    };
    if (std::ranges::any_of(pairings, isNamed))
        std::erase_if(pairings, std::not_fn(isNamed));
    const int matchesEach = 3600 / static_cast<int>(pairings.size());
    playEach(pairings, BotKind::Standard, matchesEach);
    report("Matches between standard bots, for counting instructions",
           static_cast<double>(pairings.size()) * matchesEach, "");
}

struct Score {
    double sum = 0;
    double squares = 0;
    double count = 0;

    void add(double score)
    {
        sum += score;
        squares += score * score;
        ++count;
    }
    void print(const QString& what) const
    {
        const double mean = sum / count;
        const double margin = 1.96 * std::sqrt((squares / count - mean * mean) / (count - 1));
        report(what, 100 * mean,
               fill("% ± %1 (95%, %2 matches)", QString::number(100 * margin, 'f', 2), static_cast<int>(count)));
    }
};

/// Against its own kind a bot stays in the first seat, since that is what is measured; otherwise they take turns.
void measureScore(const std::vector<Pairing>& pairings, BotKind kind, BotKind rival, int matchesEach)
{
    Score all;
    std::uint64_t number = 0;
    for (const Pairing& pairing : pairings) {
        if (pairing.name != pairing.rival)
            continue;
        Score score;
        QElapsedTimer timer;
        timer.start();
        for (int match = 0; match < matchesEach; ++match) {
            const int seat = kind == rival ? 0 : match % 2;
            const auto kinds = seat == 0 ? std::array{kind, rival} : std::array{rival, kind};
            const auto winner = bots::playMatch(pairing.setup, engine::matchSeed(2, number++), kinds).winner;
            for (Score* tally : {&score, &all})
                tally->add(winner ? *winner == seat : 0.5);
        }
        score.print("  " + pairing.name);
        if (kind == BotKind::Strong)
            report("    a match takes", static_cast<double>(timer.elapsed()) / matchesEach, "ms");
    }
    all.print(fill("%1 against %2, all decks", labelOf(kind), labelOf(rival)));
}

/// The strong bot's moves as it makes them at the table.
void measureThinking(const std::vector<Pairing>& pairings)
{
    qint64 longest = 0;
    engine::Seed seed = 0;
    for (const Pairing& pairing : pairings) {
        if (pairing.name != pairing.rival)
            continue;
        std::array players{bots::Bot(BotKind::Strong, ++seed, 0, bots::Bot::tableEffort),
                           bots::Bot(BotKind::Standard, seed, 1)};
        for (engine::State state(pairing.setup, seed); !state.isOver();) {
            QElapsedTimer timer;
            timer.start();
            bots::playBotMove(state, players[state.seatToMove()].choose({state, state.seatToMove()}));
            longest = std::max(longest, timer.elapsed());
        }
    }
    report("strong at the table: its longest move in one match a deck", static_cast<double>(longest), "ms");
}

void measureStrength(const QStringList& arguments)
{
    const std::vector<Pairing> pairings = starterPairings(arguments);
    measureScore(pairings, BotKind::Standard, BotKind::Random, 10'000);
    measureScore(pairings, BotKind::Standard, BotKind::Standard, 50'000);
    measureScore(pairings, BotKind::Strong, BotKind::Standard, countFrom(arguments, 400));
    measureThinking(pairings);
}

} // namespace

EVERZONE_BENCHMARK("engine", measureSpeed)
EVERZONE_BENCHMARK("engine-count", playForCounting)
EVERZONE_BENCHMARK("bots", measureStrength)

} // namespace everzone::bench
