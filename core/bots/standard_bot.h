#pragma once

#include "core/bots/army_search.h"

namespace everzone::bots {

/// Looks one clash ahead, against an estimate of each enemy's army. Its move depends on the view alone.
class StandardBot {
public:
    explicit StandardBot(std::span<const engine::Card> ownDeck) : m_profile(ownDeck) {}

    engine::Move choose(const engine::View& view);
    /// Whether the hand, held or deployed, is as good as a mulligan can be expected to bring.
    bool likesHand(const engine::View& view);
    const DeckProfile& profile() const { return m_profile; }

private:
    /// All that bestPlan() depends on. Keeping a hand and choosing its army ask the same, as do staying and the next
    /// army.
    struct Question {
        Outlook outlook;
        std::array<engine::Card, engine::slotCount> cards;
        engine::SlotSet units;
        engine::SlotSet unplayed;
        engine::SlotSet supports;
        engine::Values fromEnemies;
        int limit;

        bool operator==(const Question&) const = default;
    };

    Plan planFor(const engine::View& view, const Outlook& outlook, engine::SlotSet units);
    bool wantsMulligan(const engine::View& view);
    engine::SlotSet chooseArmy(const engine::View& view, engine::SlotSet units);
    engine::SlotSet chooseSupport(const engine::View& view) const;
    bool wantsToStay(const engine::View& view);

    DeckProfile m_profile;
    std::optional<Question> m_lastQuestion;
    Plan m_lastPlan;
};

} // namespace everzone::bots
