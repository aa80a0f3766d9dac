#include "core/engine/abilities/ability_reader.h"

namespace everzone::engine {

SlotSet AbilityReader::fitting(const Choice& choice, Copy source, int seat, SlotSet among) const
{
    const Player& player = m_state.player(seat);
    SlotSet found;
    for (const int slot : among)
        found.addIf(m_rules.fits(choice, player.cards[slot], source == Copy{seat, player.indexes[slot]}), slot);
    return found;
}

template <typename Layout>
int AbilityReader::countIn(const Layout& layout, int seat, const Choice& choice, Copy source) const
{
    if ((choice.zones & openZones) == 0)
        return layout.sizeOf(static_cast<Zone>(std::countr_zero(choice.zones)));
    const SlotSet faceUp = faceUpIn(layout, choice.zones);
    const bool countsFallen = (choice.zones & bitOf(Zone::Fallen)) != 0;
    if (choice.which == Which::Any && !choice.isNarrow())
        return faceUp.size() + (countsFallen ? layout.fallen.size() : 0);

    const std::vector<Card>& deck = m_state.setup().players[seat].deck;
    int found = 0;
    const auto consider = [&](DeckIndex index) {
        found += m_rules.fits(choice, deck[index], source == Copy{seat, index});
    };
    for (const int slot : faceUp)
        consider(layout.indexes[slot]);
    if (countsFallen)
        layout.fallen.forEach(consider);
    return found;
}

int AbilityReader::countOf(int seat, const Choice& choice, Copy source) const
{
    return countIn(m_state.player(seat), seat, choice, source);
}

int AbilityReader::count(const Choice& choice, Copy source) const
{
    int found = 0;
    for (const int seat : concerned(choice.who, source.seat))
        found += countOf(seat, choice, source);
    return found;
}

int AbilityReader::countAtWaveStart(const Choice& choice, Copy source) const
{
    int found = 0;
    for (const int seat : concerned(choice.who, source.seat))
        found += countIn(m_state.abilityState().seats[seat].atWaveStart, seat, choice, source);
    return found;
}

bool AbilityReader::holds(const Ability& ability, Copy source) const
{
    if (!suitsTheMoment(ability, source.seat, m_state.turn()))
        return false;
    for (const CountedCondition& condition : ability.counted) {
        if (!condition.count.has(count(condition.cards, source)))
            return false;
    }
    return true;
}

bool AbilityReader::findSilence(Copy copy) const
{
    bool found = false;
    forEachWorking(signOf(Effect::Silence), [&](const Source& source, const Ability& silence) {
        found = found || aimsAt(silence.cards(), source, copy);
    });
    return found;
}

} // namespace everzone::engine
