#include "core/match/review/hint.h"

#include "core/bots/play_outs.h"

#include <algorithm>
#include <cmath>

namespace everzone {
namespace {

constexpr engine::Seed hintSeed = 1;
constexpr bots::PlayOutBudget hintBudget{.guesses = 2000, .work = 600'000};

std::vector<engine::CardId> pickedIds(const engine::View& view, const engine::Move& move)
{
    std::vector<engine::CardId> ids;
    move.picks.forEach([&](engine::DeckIndex index) { ids.push_back(view.offer(index).card.id); });
    std::ranges::sort(ids);
    return ids;
}

/// The move that a player would weigh against the hinted one.
std::optional<engine::Move> rivalOf(const engine::View& view, const engine::Move& hinted,
                                    const std::optional<engine::Move>& picked)
{
    using engine::Action;
    std::vector<engine::Move> rivals;
    if (picked)
        rivals.push_back(*picked);
    for (const Action action : {Action::Keep, Action::Mulligan, Action::Stay, Action::Surrender, Action::Accept,
                                Action::Decline, Action::Support})
        rivals.push_back({view.seat(), action});
    const auto rival = std::ranges::find_if(rivals, [&](const engine::Move& move) {
        return view.check(move) == engine::Refusal::None && !isSameChoice(view, move, hinted);
    });
    return rival == rivals.end() ? std::nullopt : std::optional(*rival);
}

} // namespace

engine::Move strongChoice(const engine::State& state, int moveCount, int effort)
{
    const int seat = state.seatToMove();
    return bots::Bot(bots::BotKind::Strong, engine::matchSeed(hintSeed, moveCount), seat, effort)
        .choose(engine::View(state, seat));
}

bool isSameChoice(const engine::View& view, const engine::Move& one, const engine::Move& other)
{
    if (one.action != other.action || (one.action == engine::Action::Target && one.target != other.target))
        return false;
    // A copy that is face up and one that is face down are not the same to lose.
    const engine::Holding& own = view.own();
    for (const engine::SlotSet zone : {own.hand, own.faceDown, own.faceUp()}) {
        if (own.cardsIn(one.cards & zone) != own.cardsIn(other.cards & zone))
            return false;
    }
    return pickedIds(view, one) == pickedIds(view, other);
}

bool hasRealRival(const Match& match, int seat)
{
    return std::ranges::any_of(match.players, [&](const MatchPlayer& player) {
        return player.side != match.players[seat].side && !player.deck.empty();
    });
}

bool HintChances::isTooClose() const
{
    constexpr double leastDifference = 0.02;
    return std::abs(withHint - withOther) < leastDifference;
}

Hint hintFor(const MatchCourse& course, const std::optional<engine::Move>& picked)
{
    const engine::View view(course.state(), course.state().seatToMove());
    Hint hint{strongChoice(course.state(), course.moveCount())};
    if (!hasRealRival(course.match(), view.seat()))
        return hint;

    std::vector<engine::Location> fought;
    for (const engine::Event& event : course.events()) {
        if (const auto* began = std::get_if<engine::BattleBegan>(&event))
            fought.push_back(began->location);
    }
    const std::optional<engine::Move> rival = rivalOf(view, hint.move, picked);
    const bots::PairedResults results = bots::playOutBoth(view, fought, hint.move, rival.value_or(hint.move),
                                                          hintBudget, engine::Random(hintSeed, course.moveCount()));
    HintChances chances{results.chanceWithFirst(), rival, results.chanceWithSecond(), picked && rival == picked};
    if (rival && chances.withOther > chances.withHint && !chances.isTooClose())
        chances = {chances.withOther, std::exchange(hint.move, *rival), chances.withHint};
    hint.chances = chances;
    return hint;
}

} // namespace everzone
