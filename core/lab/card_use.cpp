#include "core/lab/card_use.h"

#include "core/lab/first_seat.h"
#include "core/lab/parallel.h"

namespace everzone::lab {
namespace {

class CardWatch : public engine::Listener {
public:
    CardWatch(CardUse& use, const std::vector<int>& deck) : m_use(use), m_deck(deck)
    {
        wantOnly<engine::Kept, engine::ArmyFormed>();
    }

    void notice(const engine::Event& event, const engine::State& state) override
    {
        const engine::Player& player = state.player(0);
        if (ofFirstSeat<engine::Kept>(event)) {
            noteHand(player, state.location());
        } else if (const auto* formed = ofFirstSeat<engine::ArmyFormed>(event); formed && formed->army.exists()) {
            const engine::SlotSet fighting = player.active | player.supports;
            for (const int slot : fighting - m_counted)
                ++tallyOf(player, slot).active;
            m_counted |= fighting;
        }
    }

private:
    CardTally& tallyOf(const engine::Player& player, int slot) { return m_use.cards[m_deck[player.indexes[slot]]]; }

    void noteHand(const engine::Player& player, const engine::Location& location)
    {
        ++m_use.battles;
        m_counted = {};
        for (const int slot : player.hand) {
            bool isFirstCopy = true;
            for (const int earlier : player.hand& engine::SlotSet::below(slot))
                isFirstCopy &= player.cards[earlier].id != player.cards[slot].id;
            CardTally& tally = tallyOf(player, slot);
            tally.battlesDrawn += isFirstCopy;
            ++tally.held;
            tally.useless += !isUsable(player.cards[slot], location);
        }
    }

    CardUse& m_use;
    const std::vector<int>& m_deck;
    engine::SlotSet m_counted; ///< Already counted as active in this battle.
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
        CardWatch watch(use, first.players[0].deck);
        series.play(number, &watch);
    });
}

} // namespace everzone::lab
