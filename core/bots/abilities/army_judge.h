#pragma once

#include "core/bots/abilities/appraisal.h"
#include "core/bots/outlook.h"
#include "core/engine/abilities/prospect.h"

namespace everzone::bots {

/// The worth of any army of the seat's, with all that the engine expects abilities to do around the clash.
class ArmyJudge {
public:
    ArmyJudge(const engine::View& view, const Outlook& outlook, const engine::Prospect& prospect);

    /// `units` are the sums of the active units among `cards`; the rest of `cards` are supports in play.
    float worthOf(const engine::Army& units, engine::SlotSet cards) const;
    /// Whether an army might be better for leaving out a unit that it has room for.
    bool mayPreferFewer() const { return m_mayPreferFewer; }

private:
    /// What one act of a term does: to either army's values, or else so much to one of the stakes.
    struct Gain {
        const engine::Prospect::Term* term;
        LikelyValues own;
        LikelyValues onEnemies;
        float Stakes::*stake;
        float amount;
    };

    Gain gainOf(const engine::Prospect::Term& term, const Appraisal& appraisal) const;
    void addRemoval(Gain& gain, const Appraisal& appraisal) const;
    void weighTheOption(Gain& gain, const Appraisal& appraisal) const;

    const engine::View& m_view;
    const Outlook& m_outlook;
    const engine::Prospect& m_prospect;
    engine::Values m_inForce; ///< From enemies' supports and from abilities that have fired.
    LikelyValues m_onEnemies{};
    bool m_mayPreferFewer = false;
    std::size_t m_gainCount = 0;
    std::array<Gain, engine::Prospect::capacity> m_gains;
    /// Bits of the gains that hold with any army, and of those that need the card in each slot.
    std::uint64_t m_commonGains = 0;
    std::array<std::uint64_t, engine::maxSlots> m_gainsOfSlots{};
};

} // namespace everzone::bots
