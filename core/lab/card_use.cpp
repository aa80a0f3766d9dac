#include "core/lab/card_use.h"

#include "core/lab/first_seat.h"
#include "core/lab/parallel.h"

namespace everzone::lab {
namespace {

class CardWatch : public engine::Listener {
public:
    CardWatch(CardUse& use, const std::vector<int>& deck, int seat) : m_use(use), m_deck(deck), m_seat(seat)
    {
        wantOnly<engine::Kept, engine::ArmyFormed>();
    }

    void notice(const engine::Event& event, const engine::State& state) override
    {
        const engine::Player& player = state.player(m_seat);
        if (ofSeat<engine::Kept>(event, m_seat)) {
            noteHand(player, state);
        } else if (const auto* formed = ofSeat<engine::ArmyFormed>(event, m_seat); formed && formed->army.exists()) {
            // A card that an ability brought after the hand was kept was never counted as held.
            for (const int slot : player.working()) {
                tallyOf(player, slot).active += m_waiting.has(player.indexes[slot]);
                m_waiting.remove(player.indexes[slot]);
            }
        }
    }

private:
    CardTally& tallyOf(const engine::Player& player, int slot) { return m_use.cards[m_deck[player.indexes[slot]]]; }

    void noteHand(const engine::Player& player, const engine::State& state)
    {
        ++m_use.battles;
        m_waiting = {};
        for (const int slot : player.hand) {
            bool isFirstCopy = true;
            for (const int earlier : player.hand& engine::SlotSet::below(slot))
                isFirstCopy &= player.cards[earlier].id != player.cards[slot].id;
            CardTally& tally = tallyOf(player, slot);
            tally.battlesDrawn += isFirstCopy;
            m_waiting.add(player.indexes[slot]);
            ++tally.held;
            tally.useless += !isUsable(player.cards[slot], state, m_seat);
        }
    }

    CardUse& m_use;
    const std::vector<int>& m_deck;
    int m_seat;
    engine::Pile m_waiting; ///< The cards of the kept hand that have yet to be active.
};

} // namespace

CardTally& CardTally::operator+=(const CardTally& other)
{
    battlesDrawn += other.battlesDrawn;
    held += other.held;
    active += other.active;
    useless += other.useless;
    return *this;
}

CardUse& CardUse::operator+=(const CardUse& other)
{
    battles += other.battles;
    addEach(cards, other.cards);
    return *this;
}

CardUse playForCardUse(const Series& series, Progress& progress)
{
    const Conditions& conditions = series.conditions();
    const Match& first = series.table(0);
    const qint64 matches = conditions.matches * series.tableCount();
    progress.total += matches;
    const CardUse empty{0, std::vector<CardTally>(first.cards.size())};
    return tallyOver(matches, conditions.threads, progress, empty, [&](CardUse& use, qint64 number) {
        CardWatch watch(use, first.players[0].deck, series.seatOf(number));
        series.play(number, &watch);
    });
}

} // namespace everzone::lab
