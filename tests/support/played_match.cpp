#include "tests/support/played_match.h"

#include "core/bots/play_match.h"
#include "tests/support/small_match.h"

namespace everzone::test {

void addMove(Match& match, engine::Action action, std::initializer_list<int> cardSlots)
{
    Position position = *replay(match);
    const engine::Move move{position.state.seatToMove(), action, engine::SlotSet::of(cardSlots)};
    bots::playBotMove(position.state, move);
    match.moves.push_back(move);
}

void playToTheEnd(Match& match)
{
    Position position = *replay(match);
    std::vector<bots::Bot> seats;
    while (seats.size() < match.players.size())
        seats.emplace_back(bots::BotKind::Standard, 0, static_cast<int>(seats.size()));
    bots::playOut(position.state, seats, nullptr, &match.moves);
}

Match matchWithABlunder()
{
    using engine::Action;
    Match match = smallMatch({{{Lancer, Lancer, Scout}}, {{Wall, Wall}, bots::BotKind::Standard}});
    match.battles.resize(1);
    match.cards[Field].turns = 1;
    addMove(match, Action::Keep);
    addMove(match, Action::Keep);
    addMove(match, Action::Deploy, {1, 2, 3});
    addMove(match, Action::Deploy, {1, 2});
    addMove(match, Action::Activate, {3});
    playToTheEnd(match);
    return match;
}

} // namespace everzone::test
