#include "core/bots/play_outs.h"

#include "core/bots/hand_guesser.h"
#include "core/bots/play_match.h"
#include "core/bots/simple_bots.h"

#include <algorithm>

namespace everzone::bots {
namespace {

/// As many as six legal decks bring. A longer match is judged by who leads after these.
constexpr int mostLaterBattles = 20;
/// A few hands say less about a whole deck than about the next hand. This and the next figure were chosen by setting
/// the chances against the outcomes of matches between the starter decks.
constexpr int weightOfShownInADeck = 3;
constexpr int resourceSpread = 2;

/// Each terrain as often as the cards that the seat knows suit it, since players bring locations for their cards.
std::vector<engine::TerrainBits> likelyTerrains(const engine::View& view)
{
    std::vector<engine::TerrainBits> terrains{view.location().terrain};
    const auto add = [&](const engine::Card& card) {
        for (const int bit : engine::SmallSet::fromBits(card.terrain))
            terrains.push_back(static_cast<engine::TerrainBits>(1U << bit));
    };
    for (const engine::Card& card : view.ownDeckList())
        add(card);
    for (int seat = 0; seat < view.seatCount(); ++seat) {
        if (seat == view.seat())
            continue;
        for (const engine::Sighting& sighting : view.seen(seat))
            add(sighting.card);
    }
    return terrains;
}

/// What a move costs to choose and play, going only by the cards that the seat knows.
int workPerMove(const engine::View& view)
{
    constexpr int withAbilities = 5;
    const auto hasAny = [&](const engine::Card& card) { return view.traitsOf(card.id).signs != 0; };
    bool found = std::ranges::any_of(view.ownDeckList(), hasAny);
    for (int seat = 0; seat < view.seatCount(); ++seat)
        found = found || std::ranges::any_of(view.seen(seat), hasAny, &engine::Sighting::card);
    return (found ? withAbilities : 1) * (1 + (view.seatCount() - 1) / 3);
}

/// The rest of a match as one seat imagines it.
class ImaginedMatch {
public:
    ImaginedMatch(const engine::View& view, std::span<const engine::Location> fought);

    /// Gives a new guess, at the seat's turn to move. It holds until the next one.
    engine::State guessAgain(engine::Random& random);
    PairedResults::Result resultOf(engine::State state, const engine::Move& move);
    std::int64_t work() const { return m_moves * m_workPerMove; }

private:
    void playNextMove(engine::State& state);

    int m_seat;
    std::span<const engine::Location> m_fought;
    std::vector<engine::TerrainBits> m_terrains;
    std::vector<engine::Location> m_later;
    engine::Guess m_guess;
    StandardBot m_ownBot;
    std::vector<HandGuesser> m_guessers;
    std::array<StandardBot*, engine::maxSeats> m_bots{}; ///< Null for a goldfish.
    std::int64_t m_moves = 0;
    int m_workPerMove;
};

ImaginedMatch::ImaginedMatch(const engine::View& view, std::span<const engine::Location> fought)
    : m_seat(view.seat()),
      m_fought(fought),
      m_terrains(likelyTerrains(view)),
      m_later(static_cast<std::size_t>(std::min(view.battleCount() - view.battle(), mostLaterBattles))),
      m_guess(view),
      m_ownBot(view.ownDeckList()),
      m_workPerMove(workPerMove(view))
{
    for (int seat = 0; seat < view.seatCount(); ++seat) {
        if (seat != m_seat && view.commandPoints(view.sideOf(seat)) > 0 && view.counts(seat) != engine::Counts())
            m_guessers.emplace_back(view, seat, weightOfShownInADeck);
    }
    for (HandGuesser& guesser : m_guessers)
        m_bots[guesser.seat()] = &guesser.bot();
    m_bots[m_seat] = &m_ownBot;
}

engine::State ImaginedMatch::guessAgain(engine::Random& random)
{
    constexpr int movesPerDeal = 8; // What dealing one seat costs.
    for (engine::Location& location : m_later) {
        location = m_fought[random.below(static_cast<int>(m_fought.size()))];
        location.id = noId;
        location.resources = std::clamp(location.resources + random.below(2 * resourceSpread + 1) - resourceSpread, 0,
                                        engine::maxResources);
        location.terrain = m_terrains[random.below(static_cast<int>(m_terrains.size()))];
    }
    m_guess.setLaterBattles(m_later);
    m_guess.shuffleOwnDeck(random);
    for (HandGuesser& guesser : m_guessers) {
        guesser.forgetPiles();
        guesser.dealPiles(m_guess, random);
        guesser.deal(m_guess, random);
        m_moves += movesPerDeal;
    }
    engine::State state = m_guess.state();
    while (state.seatToMove() != m_seat)
        playNextMove(state);
    return state;
}

void ImaginedMatch::playNextMove(engine::State& state)
{
    const engine::View view(state, state.seatToMove());
    StandardBot* bot = m_bots[view.seat()];
    playBotMove(state, bot ? bot->choose(view) : goldfishMove(view));
    ++m_moves;
}

PairedResults::Result ImaginedMatch::resultOf(engine::State state, const engine::Move& move)
{
    const int side = state.sideOf(m_seat);
    playBotMove(state, move);
    while (!state.isOver()) {
        if (state.commandPoints(side) == 0 && !state.isAsking())
            return PairedResults::Loss;
        playNextMove(state);
    }
    const int lead = state.commandPoints(side) - bestRivalPoints(engine::View(state, m_seat));
    return lead > 0 ? PairedResults::Win : lead < 0 ? PairedResults::Loss : PairedResults::Draw;
}

/// The mean of what `halfWins` makes of each pair of results.
template <typename HalfWins>
double chanceIn(const PairedResults& results, HalfWins halfWins)
{
    double sum = 0;
    for (int first = 0; first < std::ssize(results.counts); ++first) {
        for (int second = 0; second < std::ssize(results.counts); ++second)
            sum += halfWins(first, second) * results.counts[first][second];
    }
    return sum / 2 / std::max(results.count(), 1);
}

} // namespace

PairedResults& PairedResults::operator+=(const PairedResults& other)
{
    for (std::size_t first = 0; first < counts.size(); ++first)
        std::ranges::transform(counts[first], other.counts[first], counts[first].begin(), std::plus());
    return *this;
}

int PairedResults::count() const
{
    int sum = 0;
    for (const auto& row : counts)
        sum += row[Loss] + row[Draw] + row[Win];
    return sum;
}

double PairedResults::chanceWithFirst() const
{
    return chanceIn(*this, [](int first, int /*second*/) { return first; });
}

double PairedResults::chanceWithSecond() const
{
    return chanceIn(*this, [](int /*first*/, int second) { return second; });
}

PairedResults playOutBoth(const engine::View& view, std::span<const engine::Location> fought, const engine::Move& first,
                          const engine::Move& second, PlayOutBudget budget, engine::Random random)
{
    ImaginedMatch match(view, fought);
    PairedResults results;
    for (int guess = 0; guess == 0 || (guess < budget.guesses && match.work() < budget.work); ++guess) {
        const engine::State state = match.guessAgain(random);
        const PairedResults::Result withFirst = match.resultOf(state, first);
        ++results.counts[withFirst][first == second ? withFirst : match.resultOf(state, second)];
    }
    return results;
}

} // namespace everzone::bots
