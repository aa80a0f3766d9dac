// What a fired ability does. A function that gives a bool gives false when it has had to ask a player.
#include "core/engine/abilities/ability_reader.h"

namespace everzone::engine {
namespace {

bool takesRoom(const Transfer& transfer)
{
    constexpr ZoneBits piles = bitOf(Zone::Deck) | bitOf(Zone::Retreat) | bitOf(Zone::Fallen);
    return (bitOf(transfer.to) & piles) == 0 && (transfer.cards.zones & piles) != 0;
}

int takenOf(const Pile& offered, const Transfer& transfer, const Player& owner)
{
    const int taken = transfer.count == allCards ? offered.size() : std::min(transfer.count, offered.size());
    return takesRoom(transfer) ? std::min(taken, owner.room()) : taken;
}

Pile pickedByValue(Pile offered, int count, const Transfer& transfer, const std::vector<Card>& deck)
{
    const int sign = transfer.pick == Pick::Highest ? 1 : -1;
    const auto rank = [&](DeckIndex index) { return sign * valueOf(deck[index], transfer.pickBy); };
    Pile picked;
    while (picked.size() < count) {
        DeckIndex best = offered.first();
        offered.forEach([&](DeckIndex index) { best = rank(index) > rank(best) ? index : best; });
        offered.remove(best);
        picked.add(best);
    }
    return picked;
}

} // namespace

bool State::beginEffect(Copy copy, int number)
{
    const AbilityReader reader(*this);
    const CardId card = copy.isLocation() ? m_location.id : reader.cardOf(copy).id;
    const Ability& ability = m_rules->of(card).abilities[number];
    m_abilities->ability = &ability;
    const Question& question =
        m_abilities->question = {{copy, card, number}, ability.per ? reader.countAtWaveStart(*ability.per, copy) : 1};
    announce([&] { return AbilityFired{question.source, question.times}; });
    if (!ability.may)
        return performEffect();
    ask(Step::Consent, SeatSet::of(copy.seat));
    return false;
}

bool State::canPay() const
{
    const Ability& ability = *m_abilities->ability;
    const int seat = m_abilities->question.source.seat;
    if (const auto& cards = ability.cardsToPay)
        return takenOf(offeredBy(seat, *cards), *cards, m_players[seat]) == cards->count;
    return m_points[m_sides[seat]] - m_abilities->pointsPaid[m_sides[seat]] > ability.pointsToPay;
}

void State::answerConsent(bool accepted)
{
    const Ability& ability = *m_abilities->ability;
    const Source source = m_abilities->question.source;
    announce([&] { return Answered{source, accepted}; });
    if (accepted) {
        m_abilities->pointsPaid[m_sides[source.seat]] += ability.pointsToPay;
        if ((ability.cardsToPay && !transfer(source.seat, *ability.cardsToPay, true)) || !performEffect())
            return;
    }
    continueWaves();
}

void State::answerChoice(const Pile& picks)
{
    const Question question = m_abilities->question;
    moveCards(question.owner, picks, question.to, !question.isPayment);
    if (question.isPayment ? performEffect() : continueMoving())
        continueWaves();
}

bool State::performEffect()
{
    const Ability& ability = *m_abilities->ability;
    const Source source = m_abilities->question.source;
    const AbilityReader reader(*this);
    if (ability.effect == Effect::Move) {
        m_abilities->yetToMove = reader.concerned(ability.cards().who, source.seat);
        return continueMoving();
    }
    const int amount = ability.amount * m_abilities->question.times;
    SeatSet seats = reader.concerned(ability.effect == Effect::Look ? ability.cards().who : ability.who, source.seat);
    while (!seats.empty()) {
        const int seat = seats.takeFirst();
        if (ability.effect == Effect::Modify) {
            modify(seat, ability.values * m_abilities->question.times, ability.until);
        } else if (ability.effect == Effect::Draw) {
            draw(seat, std::min(amount, m_players[seat].room()));
        } else if (ability.effect == Effect::Look) {
            look(source.seat, seat, static_cast<Zone>(std::countr_zero(ability.cards().zones)));
        } else if (ability.effect == Effect::Points) {
            int& gained = m_abilities->pointsGained[m_sides[seat]];
            gained = bounded(gained + amount);
            seats -= m_allies[seat];
        }
    }
    return true;
}

void State::modify(int seat, Values values, Until until)
{
    Values& sum = until == Until::Turn ? m_abilities->seats[seat].forTurn : m_abilities->seats[seat].forBattle;
    sum = bounded(sum + values);
    announce([&] { return Modified{seat, values, until}; });
}

void State::look(int seat, int owner, Zone zone)
{
    const Player& player = m_players[owner];
    AbilityState::Seat& watched = m_abilities->seats[owner];
    watched.glimpsed = player.cardsIn(zone == Zone::Hand ? player.hand : player.faceDown);
    watched.glimpsedBy = SeatSet::of(seat);
    announce([&] { return Looked{seat, owner, zone, watched.glimpsed}; });
}

bool State::continueMoving()
{
    while (!m_abilities->yetToMove.empty()) {
        if (!transfer(m_abilities->yetToMove.takeFirst(), m_abilities->ability->transfer, false))
            return false;
    }
    return true;
}

Pile State::offeredBy(int owner, const Transfer& transfer) const
{
    const Copy source = m_abilities->question.source;
    const Player& player = m_players[owner];
    const std::vector<Card>& deck = m_setup->players[owner].deck;
    Pile offered;
    const auto consider = [&](DeckIndex index) {
        if (m_rules->fits(transfer.cards, deck[index], source == Copy{owner, index}) &&
            (transfer.to != Zone::Inactive || deck[index].isUnit()))
            offered.add(index);
    };
    const auto isNamed = [&](Zone zone) { return (transfer.cards.zones & bitOf(zone)) != 0; };
    for (const int slot : faceUpIn(player, transfer.cards.zones)) {
        if (owner == source.seat || !m_abilities->seats[owner].guarded.has(player.indexes[slot]))
            consider(player.indexes[slot]);
    }
    if (isNamed(Zone::Hand) || isNamed(Zone::FaceDown)) {
        for (const int slot : isNamed(Zone::Hand) ? player.hand& armySlots : player.faceDown)
            consider(player.indexes[slot]);
    } else if (isNamed(Zone::Fallen) || isNamed(Zone::Retreat)) {
        (isNamed(Zone::Fallen) ? player.fallen : player.retreat).forEach(consider);
    } else if (isNamed(Zone::Deck)) {
        const int size = player.sizeOf(Zone::Deck);
        for (const DeckIndex index : player.armyDeck().first(transfer.top > 0 ? std::min(transfer.top, size) : size))
            consider(index);
    }
    return offered;
}

bool State::transfer(int owner, const Transfer& transfer, bool isPayment)
{
    const Pile offered = offeredBy(owner, transfer);
    const int taken = takenOf(offered, transfer, m_players[owner]);
    if (taken == 0)
        return true;
    if (taken == offered.size() || transfer.pick != Pick::Choice) {
        const auto& deck = m_setup->players[owner].deck;
        moveCards(owner, taken == offered.size() ? offered : pickedByValue(offered, taken, transfer, deck), transfer.to,
                  !isPayment);
        return true;
    }
    const Source source = m_abilities->question.source;
    m_abilities->question = {source, m_abilities->question.times, isPayment, owner, taken, transfer.to};
    m_abilities->offered = offered;
    ask(Step::Choice, SeatSet::of((transfer.cards.zones & openZones) != 0 ? source.seat : owner));
    return false;
}

void State::moveCards(int seat, const Pile& cards, Zone to, bool mayEndure)
{
    cards.forEach([&](DeckIndex index) {
        const Place from = m_players[seat].placeOf(index);
        if (to == Zone::Fallen && from.isOnTable()) {
            if (mayEndure && isOpen(from.zone) && endures(seat, from.slot))
                return;
            noteFall(seat, index);
        }
        moveCard(seat, index, from, to);
    });
}

void State::moveCard(int seat, DeckIndex index, Place from, Zone to)
{
    Player& player = m_players[seat];
    const Card card = m_setup->players[seat].deck[index];
    if (to == Zone::Retreat && card.role == Role::Leader)
        to = Zone::Hand;
    if (!isOpen(from.zone) && isOpen(to))
        show(seat, index);
    player.move(card, index, from, to, m_location.terrain);
    announce([&] { return CardMoved{seat, from.zone, to, card, index}; });
}

bool State::endures(int seat, int slot)
{
    AbilityState::Seat& own = m_abilities->seats[seat];
    const DeckIndex index = m_players[seat].indexes[slot];
    if (!own.enduring.has(index) || !own.endured.include(index))
        return false;
    announce([&] { return Endured{seat, m_players[seat].cards[slot], index}; });
    return true;
}

void State::noteFall(int seat, DeckIndex index)
{
    m_abilities->seats[seat].fell.include(index);
    m_abilities->anyFell = true;
}

} // namespace everzone::engine
