#include "core/bots/strong_bot.h"

#include "core/bots/abilities/answers.h"
#include "core/bots/army_search.h"
#include "core/bots/hand_guesser.h"
#include "core/bots/play_match.h"
#include "core/bots/tuning.h"

#include <algorithm>
#include <cmath>

namespace everzone::bots {
namespace {

using engine::Action;
using engine::Move;
using engine::SlotSet;
using engine::State;
using engine::Step;
using engine::View;

struct Candidate {
    Move move;
    float score = 0;
};

bool holdsSameCards(const engine::Holding& own, SlotSet left, SlotSet right)
{
    return left.size() == right.size() && own.cardsIn(left) == own.cardsIn(right);
}

/// The standard bot's choice comes first, and so wins ties.
std::vector<Candidate> candidatesFor(const View& view, StandardBot& standard)
{
    const engine::Holding& own = view.own();
    std::vector<Candidate> candidates{{standard.choose(view)}};
    const auto offer = [&](Action action, SlotSet cards = {}, int target = 0) {
        const bool known = std::ranges::any_of(candidates, [&](const Candidate& other) {
            return other.move.action == action && other.move.target == target &&
                   holdsSameCards(own, other.move.cards, cards);
        });
        if (const Move move{view.seat(), action, cards, target};
            !known && std::ssize(candidates) < tuning::maxCandidates && view.check(move) == engine::Refusal::None)
            candidates.push_back({move});
    };

    if (view.step() == Step::Activation) {
        std::vector<Plan> plans;
        bestPlan(view, Outlook(view, standard.profile()), view.choosable() & own.suiting, &plans);
        std::ranges::stable_sort(plans, std::greater(), &Plan::worth);
        for (const Plan& plan : plans)
            offer(Action::Activate, plan.units);
    } else if (view.step() == Step::Support) {
        offer(Action::Support);
        for (const int slot : view.choosable())
            offer(Action::Support, SlotSet::of(slot));
    } else if (view.step() == Step::Target) {
        for (const int seat : view.enemies())
            offer(Action::Target, {}, seat);
    } else if (view.step() == Step::Choice) {
        for (const engine::Pile& picks : choicesNear(view, candidates.front().move.picks)) {
            if (std::ssize(candidates) < tuning::maxCandidates)
                candidates.push_back({{.seat = view.seat(), .action = Action::Choose, .picks = picks}});
        }
    } else {
        for (const Action action :
             {Action::Keep, Action::Mulligan, Action::Stay, Action::Surrender, Action::Accept, Action::Decline})
            offer(action);
    }
    return candidates;
}

/// Only abilities reach into decks and piles in mid-battle.
bool hasSeenAbilities(const View& view)
{
    if (!view.hasRulebook())
        return false;
    const auto hasAny = [&](const engine::Card& card) { return view.traitsOf(card.id).signs != 0; };
    bool found = view.traitsOf(view.location().id).signs != 0 || std::ranges::any_of(view.ownDeckList(), hasAny);
    for (const int seat : view.inBattle())
        found = found || std::ranges::any_of(view.seen(seat), hasAny, &engine::Sighting::card) ||
                std::ranges::any_of(view.glimpsed(seat), hasAny);
    return found;
}

/// Plays candidates out to the end of the battle, on one guess at the hidden cards after another.
class Trials {
public:
    Trials(const View& view, StandardBot& standard);

    /// Adds each candidate's result on one more guess to its score.
    void runOnNewGuess(std::span<Candidate> candidates, engine::Random& random);

private:
    Move standardMoveIn(const State& state) const;
    float scoreOf(const State& end) const;

    int m_seat;
    int m_battlesLeft;
    bool m_expectsAbilities;
    engine::Guess m_guess;
    std::vector<HandGuesser> m_guessers;
    std::array<StandardBot*, engine::maxSeats> m_bots{};
};

Trials::Trials(const View& view, StandardBot& standard)
    : m_seat(view.seat()),
      m_battlesLeft(view.battleCount() - view.battle()),
      m_expectsAbilities(hasSeenAbilities(view)),
      m_guess(view)
{
    for (const int seat : view.inBattle() - engine::SeatSet::of(m_seat))
        m_guessers.emplace_back(view, seat);
    for (HandGuesser& guesser : m_guessers)
        m_bots[guesser.seat()] = &guesser.bot();
    m_bots[m_seat] = &standard;
}

void Trials::runOnNewGuess(std::span<Candidate> candidates, engine::Random& random)
{
    const Step step = m_guess.state().step();
    if (step == Step::Mulligan || m_expectsAbilities)
        m_guess.shuffleOwnDeck(random);
    for (HandGuesser& guesser : m_guessers) {
        if (m_expectsAbilities)
            guesser.dealPiles(m_guess, random);
        guesser.deal(m_guess, random);
    }
    State before = m_guess.state();
    while (before.seatToMove() != m_seat)
        playBotMove(before, standardMoveIn(before));

    // Later seats cannot see which army was chosen, so theirs are searched once for all the candidates.
    std::array<Move, engine::maxSeats> replies;
    std::size_t replyCount = 0;
    for (const int seat : before.inBattle()) {
        if (step == Step::Activation && seat > m_seat)
            replies[replyCount++] = m_bots[seat]->choose(View(before, seat));
    }
    for (Candidate& candidate : candidates) {
        State state = before;
        playBotMove(state, candidate.move);
        for (const Move& reply : std::span(replies).first(replyCount))
            playBotMove(state, reply);
        while (!state.isOver())
            playBotMove(state, standardMoveIn(state));
        candidate.score += scoreOf(state);
    }
}

Move Trials::standardMoveIn(const State& state) const
{
    const int seat = state.seatToMove();
    return m_bots[seat]->choose(View(state, seat));
}

/// Roughly the chance of winning the match, with a trifle for each point of lead so that a sure win is still pressed.
float Trials::scoreOf(const State& end) const
{
    const int side = end.sideOf(m_seat);
    const int points = end.commandPoints(side);
    const int rivalPoints = bestRivalPoints(View(end, m_seat));
    const float toCome = battlesToCome(m_battlesLeft, points, rivalPoints);
    auto lead = static_cast<float>(points - rivalPoints);
    for (int seat = 0; seat < end.seatCount(); ++seat) {
        if (end.player(seat).all().has(engine::leaderSlot))
            lead += (end.sideOf(seat) == side ? toCome : -toCome) * tuning::leaderLeadPerBattle;
    }
    const float doubt =
        toCome > 0 ? tuning::swingPerBattle * tuning::swingPerBattle * (toCome + tuning::extraBattles) : 0.01F;
    constexpr float trifle = 0.0001F;
    return 0.5F + 0.5F * lead / std::sqrt(lead * lead + doubt) + trifle * lead;
}

/// The play-outs that one decision may take: fewer where the match has more battles, turns or seats to pay for.
int budgetFor(const View& view, double effort)
{
    constexpr int usualBattles = 9;
    const int share = view.step() == Step::Activation ? tuning::activationTrials : tuning::otherTrials;
    const int turnsLeft = view.location().turns - std::max(view.turn(), 1);
    const int burden = std::max(view.battleCount(), usualBattles) * (view.seatCount() - 1) * (1 + turnsLeft / 4) *
                       std::max(view.turn(), 1);
    return static_cast<int>(effort * share * usualBattles) / burden;
}

} // namespace

Move strongMove(const View& view, StandardBot& standard, engine::Random& random, double effort)
{
    std::vector<Candidate> candidates = candidatesFor(view, standard);
    if (candidates.size() == 1)
        return candidates.front().move;

    // Each round gets the same share of the work and drops the worse half, so the close rivals are tried the most.
    Trials trials(view, standard);
    const int perRound = budgetFor(view, effort) / static_cast<int>(std::bit_width(candidates.size() - 1));
    while (candidates.size() > 1) {
        constexpr int fewestGuesses = 4;
        for (int left = std::max(perRound / static_cast<int>(candidates.size()), fewestGuesses); left > 0; --left)
            trials.runOnNewGuess(candidates, random);
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
        candidates.resize((candidates.size() + 1) / 2);
    }
    return candidates.front().move;
}

} // namespace everzone::bots
