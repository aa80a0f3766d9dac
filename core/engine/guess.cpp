#include "core/engine/guess.h"

#include <algorithm>

namespace everzone::engine {

Guess::Guess(const View& view) : m_seat(view.seat()), m_state(*view.m_state)
{
    m_setup.players.resize(static_cast<std::size_t>(view.seatCount()));
    m_setup.battles.assign(static_cast<std::size_t>(view.battleCount()), view.location());
    m_setup.commandPoints = view.startingPoints();
    m_setup.options = view.options();
    for (int seat = 0; seat < view.seatCount(); ++seat) {
        m_setup.players[seat] = {view.sideOf(seat), seat == m_seat ? view.ownDeckList() : std::vector<Card>(slotCount)};
        m_counts[seat] = view.counts(seat);
        if (seat != m_seat)
            keepOnlyWhatIsShown(seat, view);
    }

    Player& own = m_state.m_players[m_seat];
    std::fill(own.order.begin(), own.order.begin() + own.deckTop, DeckIndex{0});
    std::sort(own.order.begin() + own.deckTop, own.order.begin() + own.deckEnd);
    own.shuffler = Random();
    m_state.m_setup = &m_setup;
    m_state.m_shuffles = true;
    m_state.m_battleOrder = {};
    m_state.m_lastBattle = view.battle();
    if (view.step() == Step::Mulligan)
        return;
    m_state.m_waiting = m_state.m_asked;
    for (const int seat : m_state.m_asked)
        m_state.m_choices[seat] = {};
}

void Guess::keepOnlyWhatIsShown(int seat, const View& view)
{
    Player& player = m_state.m_players[seat];
    player = {};
    player.record = view.record(seat);
    for (const Card& card : view.active(seat))
        player.active.add(put(seat, card));
    for (const Card& card : view.inactive(seat))
        player.inactive.add(put(seat, card));
    for (const Card& card : view.supports(seat))
        player.supports.add(put(seat, card));
}

int Guess::put(int seat, Card card)
{
    Player& player = m_state.m_players[seat];
    const int slot = card.role == Role::Leader ? leaderSlot : (armySlots - player.all()).first();
    player.put(slot, card, static_cast<DeckIndex>(slot), m_state.location().terrain);
    m_setup.players[seat].deck[slot] = card;
    return slot;
}

void Guess::setHidden(int seat, std::span<const Card> cards)
{
    Player& player = m_state.m_players[seat];
    player.hand = player.faceDown = {};
    int faceDown = m_counts[seat].faceDown;
    for (const Card& card : cards) {
        const int slot = put(seat, card);
        (faceDown-- > 0 ? player.faceDown : player.hand).add(slot);
    }
}

void Guess::shuffleOwnDeck(Random& random)
{
    Player& own = m_state.m_players[m_seat];
    random.shuffle(std::span<DeckIndex>(own.order.data() + own.deckTop, own.order.data() + own.deckEnd));
    own.shuffler = Random(random.next());
}

} // namespace everzone::engine
