#include "core/bots/abilities/answers.h"

#include "core/bots/outlook.h"
#include "core/bots/tuning.h"

#include <limits>

namespace everzone::bots {
namespace {

using engine::DeckIndex;
using engine::Pile;
using engine::View;
using engine::Zone;

/// What the armies in sight would do to each other.
float worthOfStanding(const View& view, const DeckProfile& profile)
{
    const Outlook outlook(view, profile);
    const engine::Army army = view.army(view.seat());
    const Stakes stakes{{}, view.own().active.has(engine::leaderSlot)};
    return army.exists() ? outlook.worthOf(LikelyValues::of(army), stakes) : outlook.worthOfNoArmy();
}

bool isInArmy(const engine::Offer& offer)
{
    return offer.place.zone == Zone::Active || offer.place.zone == Zone::Supports;
}

bool areAlike(const engine::Offer& left, const engine::Offer& right)
{
    return left.card == right.card && left.place.zone == right.place.zone;
}

class Chooser {
public:
    Chooser(const View& view, const DeckProfile& profile)
        : m_view(view),
          m_profile(profile),
          m_question(*view.question()),
          m_outlook(view, profile),
          m_appraisal(m_outlook.appraisalFor(view))
    {
    }

    /// One card after another, each the best to add to those before it.
    Pile choose() const
    {
        Pile picks;
        for (Pile rest = m_view.offered(); picks.size() < m_question.wanted;) {
            const float standing = worthWithout(picks);
            DeckIndex best = 0;
            std::pair bestRank(std::numeric_limits<float>::lowest(), 0);
            std::optional<engine::Offer> previous;
            rest.forEach([&](DeckIndex index) {
                const engine::Offer offer = m_view.offer(index);
                if (previous && areAlike(*previous, offer))
                    return;
                previous = offer;
                // Ties go by the card, and not by which of its copies happened to be drawn.
                if (const std::pair rank(gainOf(offer, picks, standing), -offer.card.id); rank > bestRank)
                    std::tie(best, bestRank) = std::pair(index, rank);
            });
            picks.add(best);
            rest.remove(best);
        }
        return picks;
    }

private:
    float worthWithout(const Pile& picks) const
    {
        return m_view.ifChosen(picks, [&](const View& after) { return worthOfStanding(after, m_profile); });
    }

    float gainOf(const engine::Offer& offer, Pile picks, float standing) const
    {
        float toOwner = m_appraisal.ofResting(offer.card, m_question.to);
        if (offer.card.role == engine::Role::Leader)
            toOwner += m_outlook.leaderWorth() *
                       static_cast<float>((offer.place.zone == Zone::Fallen) - (m_question.to == Zone::Fallen));
        const float sign = m_view.enemies().has(m_question.owner) ? -1 : 1;
        if (!isInArmy(offer))
            return sign * (toOwner - m_appraisal.ofResting(offer.card, offer.place.zone));
        picks.add(offer.index);
        const float weight = m_view.isClashNext() ? 1 : m_appraisal.chanceOfMore();
        return sign * (toOwner - tuning::reserveShare * m_appraisal.ofAbilities(offer.card) -
                       tuning::pileShare * m_appraisal.ofValues(offer.card)) +
               weight * (worthWithout(picks) - standing);
    }

    const View& m_view;
    const DeckProfile& m_profile;
    engine::Question m_question;
    Outlook m_outlook;
    Appraisal m_appraisal;
};

bool accepts(const View& view, const DeckProfile& profile)
{
    if (view.check({view.seat(), engine::Action::Accept}) != engine::Refusal::None)
        return false;
    const engine::Question question = *view.question();
    const engine::Ability& ability = view.traitsOf(question.source.card).abilities[question.source.number];
    const Outlook outlook(view, profile);
    const Appraisal appraisal = outlook.appraisalFor(view);
    float worth = appraisal.ofEffect(ability) * static_cast<float>(question.times);
    if (ability.effect == engine::Effect::Modify && view.isClashNext()) {
        const engine::Army army = view.army(view.seat());
        const LikelyValues change = LikelyValues::of(ability.values * question.times);
        const bool isOwn = ability.who == engine::Who::Own;
        const LikelyValues now = LikelyValues::of(army);
        worth = !army.exists()
                    ? 0
                    : outlook.worthOf(isOwn ? atLeastZero(now + change) : now, {isOwn ? LikelyValues{} : change}) -
                          outlook.worthOf(now, {});
    } else if (ability.effect == engine::Effect::Modify && view.turn() > 0) {
        worth *= appraisal.chanceOfMore();
    }
    // A point counts for more as they run out.
    const auto points = static_cast<float>(view.commandPoints(view.sideOf(view.seat())));
    const float scarcity = ability.pointsToPay > 0 ? larger(1, tuning::pointsPerBattle / points) : 1;
    return worth > appraisal.ofPayment(ability) * scarcity;
}

} // namespace

engine::Move answerAbility(const View& view, const DeckProfile& profile)
{
    if (view.step() == engine::Step::Consent)
        return {view.seat(), accepts(view, profile) ? engine::Action::Accept : engine::Action::Decline};
    return {.seat = view.seat(), .action = engine::Action::Choose, .picks = Chooser(view, profile).choose()};
}

std::vector<Pile> choicesNear(const View& view, const Pile& picks)
{
    std::vector<engine::Offer> kinds{view.offer(picks.first())};
    std::vector<Pile> choices;
    view.offered().forEach([&](DeckIndex index) {
        const engine::Offer offer = view.offer(index);
        if (picks.has(index) || std::ranges::any_of(kinds, [&](const auto& kind) { return areAlike(kind, offer); }))
            return;
        kinds.push_back(offer);
        choices.push_back(picks);
        choices.back().remove(picks.first());
        choices.back().add(index);
    });
    return choices;
}

} // namespace everzone::bots
