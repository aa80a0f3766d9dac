#include "core/lab/search/arena.h"

#include "core/decks/engine_cards.h"
#include "core/decks/rule_options.h"
#include "core/lab/parallel.h"
#include "core/lab/runs/tally_list.h"
#include "core/lab/search/recipe.h"

#include <numeric>

namespace everzone::lab {
namespace {

constexpr int marginScale = 100;

/// The golden ratio's multiples spread evenly over any stretch of numbers, so few matches keep to the weights.
const Build& opponentAt(const Mix& mix, qint64 turn)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15U;
    const double fraction = static_cast<double>(static_cast<std::uint64_t>(turn) * goldenRatio >> 11) * 0x1p-53;
    double rest = fraction * std::accumulate(mix.weights.begin(), mix.weights.end(), 0.0);
    std::size_t index = 0;
    while (index + 1 < mix.builds.size() && rest >= mix.weights[index])
        rest -= mix.weights[index++];
    return mix.builds[index];
}

using Showings = TallyList<Showing>;

} // namespace

double Showing::merit() const
{
    constexpr double marginsInAWin = 20.0 * marginScale;
    return score.estimate().value +
           static_cast<double>(margins) / marginsInAWin / static_cast<double>(std::max<qint64>(1, score.count()));
}

Showing& Showing::operator+=(const Showing& other)
{
    score += other.score;
    margins += other.margins;
    return *this;
}

Status checkPlayable(const CardPool& pool, const QList<Deck>& opponents, const Catalogue& catalogue,
                     const Format& format)
{
    const Deck sample{.lines = pool.linesOf(Recipe(pool.races().front()).likeliest())};
    RETURN_IF_ERROR(Series::make(seatingsAgainst(sample, opponents), catalogue, {.format = format}));
    return {};
}

Arena::Arena(const CardPool& pool, const Conditions& conditions, Progress& progress, const SearchWatch& watch)
    : m_pool(pool), m_conditions(conditions), m_progress(progress), m_watch(watch)
{
    for (int id = 0; id < static_cast<int>(pool.size()); ++id) {
        const Card& card = pool.card(id);
        m_pieces.push_back({card.kind, engineCard(card, id), engineLocation(card, id)});
    }
    progress.total = conditions.matches;
}

qint64 Arena::takeNumbers(qint64 count)
{
    return std::exchange(m_nextNumber, m_nextNumber + count);
}

engine::Random Arena::randomFor(qint64 number) const
{
    return engine::Random(~m_conditions.seed, static_cast<std::uint64_t>(number));
}

/// As newMatch() does it: the battles are every seat's locations, and the bases of the first seat that has any.
void Arena::seat(const Build& build, engine::Setup& setup, std::vector<engine::Location>& bases) const
{
    engine::PlayerSetup& player =
        setup.players.emplace_back(engine::PlayerSetup{static_cast<int>(setup.players.size())});
    player.deck.reserve(build.size());
    const bool givesBases = bases.empty();
    for (const engine::CardId id : build) {
        const Piece& piece = m_pieces[id];
        if (piece.kind == Kind::Location)
            setup.battles.push_back(piece.location);
        else if (piece.kind != Kind::BaseLocation)
            player.deck.push_back(piece.card);
        else if (givesBases && !std::ranges::count(bases, piece.location.terrain, &engine::Location::terrain))
            bases.push_back(piece.location);
    }
}

Ending Arena::play(const Build& build, const Mix& mix, qint64 number) const
{
    const int ours = static_cast<int>(number % 2);
    const Build& opponent = opponentAt(mix, number / 2);
    const int points = m_conditions.format.commandPoints;
    engine::Setup setup{{}, {}, points, optionsOf(m_conditions.format)};
    // Borrowed without a count, which the threads would fight over.
    setup.rulebook = {std::shared_ptr<void>(), m_pool.rulebook().get()};
    std::vector<engine::Location> bases;
    seat(ours == 0 ? build : opponent, setup, bases);
    seat(ours == 0 ? opponent : build, setup, bases);
    std::ranges::sort(bases, {}, &engine::Location::terrain);
    setup.battles.insert(setup.battles.end(), bases.begin(), bases.end());

    std::array<bots::BotKind, 2> kinds{};
    kinds[ours] = m_conditions.bots.first();
    kinds[1 - ours] = m_conditions.bots.last();
    const bots::MatchOutcome outcome = bots::playMatch(setup, engine::matchSeed(m_conditions.seed, number), kinds);
    const int ahead = outcome.commandPoints[ours] - outcome.commandPoints[1 - ours];
    return {leadOf(outcome, ours), std::clamp(ahead, -points, points) * marginScale / points};
}

template <typename Tally, typename Add>
Tally Arena::tally(qint64 count, const Tally& empty, const Add& add)
{
    m_played += count;
    return tallyOver(count, m_conditions.threads, m_progress, empty, add);
}

void Arena::playEach(qint64 count, const std::function<void(qint64)>& playOne)
{
    tally(count, 0, [&](int&, qint64 index) { playOne(index); });
}

std::vector<Showing> Arena::race(const std::vector<Build>& builds, const Mix& mix, qint64 matches,
                                 std::optional<qint64> firstNumber)
{
    const qint64 first = firstNumber ? *firstNumber : takeNumbers(matches);
    const auto playOne = [&](Showings& showings, qint64 index) {
        const Ending ending = play(builds[index / matches], mix, first + index % matches);
        Showing& showing = showings.entries[index / matches];
        showing.score.add(ending.lead);
        showing.margins += ending.margin;
    };
    return tally(std::ssize(builds) * matches, Showings{std::vector<Showing>(builds.size())}, playOne).entries;
}

PairedTally Arena::compare(const Build& build, const Build& baseline, const Mix& mix, qint64 matches)
{
    const qint64 first = takeNumbers(matches);
    std::vector<int> leads(2 * matches);
    playEach(2 * matches, [&](qint64 index) {
        leads[index] = play(index % 2 == 0 ? build : baseline, mix, first + index / 2).lead;
    });
    PairedTally paired;
    for (qint64 match = 0; match < matches; ++match)
        paired.add(leads[2 * match], leads[2 * match + 1], first + match);
    return paired;
}

} // namespace everzone::lab
