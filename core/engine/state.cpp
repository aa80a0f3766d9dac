// Setting up, taking moves and answering questions. The phases are in state_battle.cpp, the clash in state_clash.cpp
// and the moving of cards between piles in state_cards.cpp. Abilities have a folder of their own.
#include "core/engine/state.h"

#include <algorithm>
#include <numeric>

namespace everzone::engine {
namespace {

// A seed's streams: the battle deck has the first, and each seat one of those that follow.
constexpr std::uint64_t battleStream = 0;
constexpr std::uint64_t firstSeatStream = 1;

Refusal unless(bool legal, Refusal refusal)
{
    return legal ? Refusal::None : refusal;
}

} // namespace

State::State(const Setup& setup, std::optional<Seed> seed, Listener* listener)
    : m_setup(&setup),
      m_rules(setup.rulebook.get()),
      m_listener(listener),
      m_shuffles(seed.has_value()),
      m_seatCount(static_cast<int>(setup.players.size())),
      m_lastBattle(static_cast<int>(setup.battles.size())),
      m_alive(SeatSet::below(m_seatCount))
{
    if (m_rules)
        m_abilities.emplace();
    for (const int seat : m_alive) {
        const int side = setup.players[seat].side;
        m_sides[seat] = side;
        m_points[side] = side == setup.endlessSide ? maxPoints : setup.commandPoints;
        m_sideCount = std::max(m_sideCount, side + 1);
        for (const int other : m_alive)
            m_allies[seat].addIf(setup.players[other].side == side, other);
        m_players[seat].shuffler = Random(seed.value_or(0), firstSeatStream + seat);
        deal(seat);
    }
    const auto battles = std::span(m_battleOrder).first(setup.battles.size());
    std::iota(battles.begin(), battles.end(), std::uint8_t{0});
    if (seed)
        Random(*seed, battleStream).shuffle(battles);
    beginBattle();
    m_listener = nullptr;
}

Refusal State::check(const Move& move) const
{
    if (isOver())
        return Refusal::MatchOver;
    if (move.seat != m_waiting.first())
        return Refusal::WrongSeat;
    if (stepOf(move.action) != m_step)
        return isByHand(move.action) ? checkByHand(move) : Refusal::WrongStep;
    const Player& mover = m_players[move.seat];
    switch (move.action) {
    case Action::Mulligan:
        return unless(mover.canMulligan(), Refusal::TooFewCardsToMulligan);
    case Action::Deploy:
        return unless(move.cards.within(mover.hand), Refusal::NotInHand);
    case Action::Activate:
        if (!move.cards.within(mover.table()))
            return Refusal::NotOnTable;
        return unless(move.cards.within(mover.units), Refusal::NotAUnit);
    case Action::Deactivate:
        if (!move.cards.within(mover.active))
            return Refusal::NotActive;
        // Supports alone can be over a limit that an ability has lowered.
        return unless(move.cards == mover.active ||
                          mover.load() - mover.resourcesOf(move.cards) <= m_resources[move.seat],
                      Refusal::StillOverTheLimit);
    case Action::Support:
        return move.cards.empty() ? Refusal::None : checkSupport(move.seat, move.cards);
    case Action::Target:
        return unless(move.target >= 0 && move.target < m_seatCount && enemiesOf(move.seat).has(move.target),
                      Refusal::NotATarget);
    case Action::Surrender:
        return unless(!bansOn(move.seat).surrender, Refusal::Forbidden);
    case Action::Choose:
    case Action::Accept:
        return checkAnswer(move);
    default:
        return Refusal::None;
    }
}

Refusal State::checkAnswer(const Move& move) const
{
    if (move.action == Action::Accept)
        return unless(canPay(), Refusal::CannotPay);
    if (!move.picks.within(m_abilities->offered))
        return Refusal::NotOffered;
    return unless(move.picks.size() == m_abilities->question.wanted, Refusal::WrongNumberOfCards);
}

Refusal State::checkSupport(int seat, SlotSet cards) const
{
    const Holding& holding = m_players[seat];
    if (bansOn(seat).supports)
        return Refusal::Forbidden;
    if (cards.several())
        return Refusal::SeveralSupports;
    if (cards.within(holding.units & holding.all()))
        return Refusal::NotASupport;
    if (!cards.within(holding.hand | holding.faceDown))
        return Refusal::SupportNotAvailable;
    if (!cards.within(holding.suiting))
        return Refusal::WrongTerrain;
    return unless(holding.load() + holding.resourcesOf(cards) <= m_resources[seat], Refusal::OverTheLimit);
}

Refusal State::play(const Move& move, Listener* listener)
{
    if (const Refusal refusal = check(move); refusal != Refusal::None)
        return refusal;
    m_listener = listener;
    if (move.action == Action::Mulligan) {
        mulligan(move.seat);
    } else if (move.action > Action::Surrender) {
        if (isByHand(move.action))
            playByHand(move);
        else if (move.action == Action::Choose)
            answerChoice(move.picks);
        else
            answerConsent(move.action == Action::Accept);
    } else {
        if (move.action == Action::Keep) {
            const Player& mover = m_players[move.seat];
            announce([&] { return Kept{move.seat, mover.hand.size(), mover.cardsIn(mover.hand)}; });
        }
        m_choices[move.seat] = {move.action, move.cards, move.target};
        m_waiting.remove(move.seat);
        if (m_waiting.empty())
            finishStep();
    }
    m_listener = nullptr;
    return Refusal::None;
}

void State::finishStep()
{
    switch (m_step) {
    case Step::Mulligan:
        return m_rules ? beginWaves(AbilityState::Next::Deployment) : ask(Step::Deployment, m_inBattle);
    case Step::Deployment:
        return deploy();
    case Step::Activation:
        return activate();
    case Step::Deactivation:
        return deactivate();
    case Step::Support:
        return playSupports();
    case Step::Target:
        strike();
        return continueClash();
    case Step::Surrender:
        return surrender();
    case Step::Over:
    case Step::Choice:
    case Step::Consent:
        break;
    }
}

std::optional<int> State::winner() const
{
    if (!isOver())
        return std::nullopt;
    const auto points = std::span(m_points).first(static_cast<std::size_t>(m_sideCount));
    const auto most = std::ranges::max_element(points);
    if (std::ranges::count(points, *most) > 1)
        return std::nullopt;
    return static_cast<int>(most - points.begin());
}

} // namespace everzone::engine
