#include "core/engine/guess.h"

#include <algorithm>

namespace everzone::engine {

Guess::Guess(const View& view) : m_seat(view.seat()), m_state(*view.m_state)
{
    m_setup.players.resize(static_cast<std::size_t>(view.seatCount()));
    m_setup.battles.assign(static_cast<std::size_t>(view.battleCount()), view.location());
    m_setup.commandPoints = view.startingPoints();
    m_setup.options = view.options();
    m_setup.rulebook = view.m_state->setup().rulebook;
    for (int seat = 0; seat < view.seatCount(); ++seat) {
        m_setup.players[seat] = {view.sideOf(seat),
                                 seat == m_seat ? view.ownDeckList() : std::vector<Card>(maxDeckCards)};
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
    const Player& real = view.player(seat);
    const std::vector<Card>& realDeck = view.m_state->setup().players[seat].deck;
    Player& player = m_state.m_players[seat];
    player = {};
    player.record = real.record;
    player.fallen = real.fallen;

    // Shown cards keep their indexes, by which abilities know them. Their slots would tell the order of drawing.
    Pile open = real.fallen;
    for (const auto zone : {&Holding::active, &Holding::inactive, &Holding::supports}) {
        for (SlotSet rest = real.*zone; !rest.empty();) {
            const auto rank = [&](int slot) { return std::pair(real.cards[slot].id, real.indexes[slot]); };
            int first = rest.first();
            for (const int slot : rest)
                first = rank(slot) < rank(first) ? slot : first;
            rest.remove(first);
            const int slot = put(seat, real.cards[first], real.indexes[first]);
            (player.*zone).add(slot);
            player.suiting.addIf(zone == &Holding::active, slot);
            player.repriced.addIf(real.repriced.has(first), slot);
            player.costs[slot] = real.costOf(first);
            open.add(real.indexes[first]);
        }
    }
    for (const bool wasShown : {false, true}) {
        for (int index = 0; index < maxDeckCards; ++index) {
            if ((real.timesShown[index] > 0) != wasShown)
                continue;
            if (wasShown)
                m_setup.players[seat].deck[index] = realDeck[index];
            if (!open.has(static_cast<DeckIndex>(index)))
                m_vacant[seat].push_back(static_cast<DeckIndex>(index));
        }
    }
    real.fallen.forEach([&](DeckIndex index) { m_setup.players[seat].deck[index] = realDeck[index]; });
    if (m_state.m_abilities)
        m_state.m_abilities->seats[seat].glimpsedBy = {};
}

int Guess::put(int seat, Card card, DeckIndex index)
{
    Player& player = m_state.m_players[seat];
    const int slot = card.role == Role::Leader ? leaderSlot : (armySlots - player.all()).first();
    player.put(slot, card, index, m_state.location().terrain);
    m_setup.players[seat].deck[index] = card;
    return slot;
}

void Guess::setHidden(int seat, std::span<const Card> cards)
{
    Player& player = m_state.m_players[seat];
    player.hand = player.faceDown = {};
    int faceDown = m_counts[seat].faceDown;
    for (auto index = m_vacant[seat].begin(); const Card& card : cards) {
        const int slot = put(seat, card, *index++);
        (faceDown-- > 0 ? player.faceDown : player.hand).add(slot);
    }
}

void Guess::setPiles(int seat, std::span<const Card> cards)
{
    Player& player = m_state.m_players[seat];
    player.deckTop = player.deckEnd = 0;
    player.retreat = {};
    for (auto index = m_vacant[seat].begin() + hiddenCount(seat); const Card& card : cards) {
        m_setup.players[seat].deck[*index] = card;
        if (player.deckEnd < m_counts[seat].deck)
            player.order[player.deckEnd++] = *index++;
        else
            player.retreat.add(*index++);
    }
}

void Guess::shuffleDeck(int seat, Random& random)
{
    Player& player = m_state.m_players[seat];
    random.shuffle(std::span<DeckIndex>(player.order.data() + player.deckTop, player.order.data() + player.deckEnd));
    player.shuffler = Random(random.next());
}

void Guess::setLaterBattles(std::span<const Location> battles)
{
    m_state.m_lastBattle = m_state.m_battle;
    for (const Location& location : battles) {
        const int place = m_state.m_lastBattle++;
        m_setup.battles[place] = location;
        m_state.m_battleOrder[place] = static_cast<std::uint8_t>(place);
    }
}

} // namespace everzone::engine
