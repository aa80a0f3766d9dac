#include "core/bots/hand_guesser.h"

#include <algorithm>

namespace everzone::bots {
namespace {

using engine::Card;

bool isLeader(const Card& card)
{
    return card.role == engine::Role::Leader;
}

std::vector<Card> poolFor(const engine::View& view, int seat, int weightOfShown)
{
    const std::vector<Card>& ownDeck = view.ownDeckList();
    std::vector<Card> pool;
    std::size_t shared = 0;
    for (const auto& [card, times] : view.seen(seat)) {
        if (isLeader(card))
            continue;
        pool.insert(pool.end(), static_cast<std::size_t>(times), card);
        shared += std::ranges::find(ownDeck, card) != ownDeck.end() ? static_cast<std::size_t>(times) : 0;
    }
    // The viewer's own list is a good guide to a deck that has shown the same cards, and a poor one to any other.
    const bool alike = 2 * shared >= pool.size();
    const std::vector<Card> shown = pool;
    for (int copy = 1; !alike && copy < weightOfShown; ++copy)
        pool.insert(pool.end(), shown.begin(), shown.end());
    std::ranges::remove_copy_if(ownDeck, std::back_inserter(pool), isLeader);
    if (pool.empty())
        pool.push_back({noId});
    std::ranges::stable_sort(pool, {}, &Card::id);
    return pool;
}

/// Nobody can see whether a deck has a leader, so it is taken to have one until that is turned up or has fallen.
std::optional<Card> hiddenLeaderOf(const engine::View& view, int seat)
{
    if (std::ranges::any_of(view.active(seat), isLeader) || std::ranges::any_of(view.inactive(seat), isLeader) ||
        std::ranges::any_of(view.fallen(seat), isLeader))
        return std::nullopt;
    for (const engine::Sighting& sighting : view.seen(seat)) {
        if (isLeader(sighting.card))
            return sighting.card;
    }
    const auto own = std::ranges::find_if(view.ownDeckList(), isLeader);
    return own != view.ownDeckList().end() ? *own : Card{noId, engine::Role::Leader};
}

/// How soon a player would field the card: by its values for each resource, and never if it cannot fight here.
int appealOf(const Card& card, const engine::Location& location)
{
    constexpr int precision = 16;
    if (!card.isUnit() || !card.suits(location.terrain))
        return -1;
    return precision * (card.attack + card.defence + card.range) / std::max<int>(card.resources, 1);
}

} // namespace

HandGuesser::HandGuesser(const engine::View& view, int seat, int weightOfShown)
    : m_seat(seat),
      m_step(view.step()),
      m_location(view.location()),
      m_hasFought(view.turn() > 1 || (view.turn() == 1 && view.step() > engine::Step::Activation)),
      m_pool(poolFor(view, seat, weightOfShown)),
      m_hiddenLeader(hiddenLeaderOf(view, seat)),
      m_glimpsed(view.glimpsed(seat)),
      m_bot(m_pool)
{
}

void HandGuesser::deal(engine::Guess& guess, engine::Random& random)
{
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        dealAny(guess, random);
        if (isPlausible(engine::View(guess.state(), m_seat)))
            return;
    }
}

void HandGuesser::dealPiles(engine::Guess& guess, engine::Random& random)
{
    if (!std::exchange(m_hasPiles, true)) {
        std::vector<Card> cards(static_cast<std::size_t>(guess.pileCount(m_seat)));
        for (Card& card : cards)
            card = m_pool[random.below(static_cast<int>(m_pool.size()))];
        guess.setPiles(m_seat, cards);
    }
    guess.shuffleDeck(m_seat, random);
}

void HandGuesser::dealAny(engine::Guess& guess, engine::Random& random) const
{
    const int hidden = guess.hiddenCount(m_seat);
    if (hidden == 0)
        return;
    std::array<Card, engine::maxSlots> cards;
    int count = 0;
    if (m_hiddenLeader)
        cards[count++] = *m_hiddenLeader;
    const int wholeHand = count + engine::handSize;
    for (const Card& card : m_glimpsed) {
        if (count < hidden && !isLeader(card))
            cards[count++] = card;
    }
    const int firstDrawn = count;
    while (count < (m_hasFought ? std::max(wholeHand, hidden) : hidden))
        cards[count++] = m_pool[random.below(static_cast<int>(m_pool.size()))];
    // What is still hidden after an activation is what was left of a whole hand once its best units were fielded.
    for (; count > hidden; --count) {
        const auto drawn = std::span(cards).first(count).subspan(firstDrawn);
        *std::ranges::max_element(drawn, {}, [&](const Card& card) { return appealOf(card, m_location); }) =
            drawn.back();
    }
    guess.setHidden(m_seat, std::span(cards).first(hidden));
}

bool HandGuesser::isPlausible(const engine::View& view)
{
    const engine::Holding& holding = view.own();
    if (!m_hasFought) {
        if (!m_judge)
            m_judge.emplace(view, m_bot.profile());
        return m_judge->likes(holding);
    }
    // A player who leaves resources unused is usually keeping them for a support.
    const int room = view.room();
    return m_step != engine::Step::Support || room <= 0 || !holding.supportsWithin(room).empty();
}

} // namespace everzone::bots
