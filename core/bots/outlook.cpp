#include "core/bots/outlook.h"

#include "core/bots/tuning.h"

#include <algorithm>
#include <cmath>

namespace everzone::bots {
namespace {

constexpr float certain = 0.05F;
constexpr Estimate noSpread{certain, certain, certain};

/// A lead over an enemy's value that is known only roughly. The curve needs no table and no exponential, and becomes
/// the exact rule as the spread shrinks.
struct Lead {
    Lead(float mean, float spread) : mean(mean), reach(std::sqrt(mean * mean + spread * spread)) {}

    /// That the lead is above 0.
    float chance() const { return 0.5F + 0.5F * mean / reach; }
    /// The mean of the lead, counting 0 where it is negative.
    float excess() const { return 0.5F * (mean + reach); }

    float mean;
    float reach;
};

/// Whole numbers tie often, and attack wins a tie with defence.
constexpr float tie = 0.5F;

struct Strike {
    float success;
    float worth;
};

Strike strikeWith(float margin, float spread, float points)
{
    const Lead lead(margin + tie, spread);
    const Lead overkill(margin + tie - points, spread);
    const float damage = lead.excess() - tie * lead.chance() - overkill.excess() + tie * overkill.chance();
    return {lead.chance(), damage + tuning::eliminationWorth * overkill.chance()};
}

float atLeastZero(float value)
{
    return 0.5F * (value + std::fabs(value));
}

Estimate spreadAround(Estimate mean)
{
    return mean * tuning::shareSpread + Estimate{tuning::baseSpread, tuning::baseSpread, tuning::baseSpread};
}

/// What that seat usually fields with this location's resources: its record, leaning on the prior while that is short.
Estimate usualArmyOf(int seat, const engine::View& view, Estimate prior)
{
    const engine::Record& record = view.record(seat);
    const auto here = static_cast<float>(view.location().resources + 1);
    const float battlesLikeThis = static_cast<float>(record.resources + record.battles) / here;
    const Estimate total = Estimate::of(record.total) + prior * tuning::priorBattles;
    Estimate usual = total * (1 / (battlesLikeThis + tuning::priorBattles));
    if (view.options().rangeHighest)
        usual.range = total.range / (static_cast<float>(record.battles) + tuning::priorBattles);
    return usual;
}

} // namespace

float battlesToCome(int battlesLeft, int points, int rivalPoints)
{
    return std::min(static_cast<float>(battlesLeft),
                    static_cast<float>(std::min(points, rivalPoints)) / tuning::pointsPerBattle);
}

int bestRivalPoints(const engine::View& view)
{
    int best = 0;
    for (int side = 0; side < view.sideCount(); ++side)
        best = std::max(best, side == view.sideOf(view.seat()) ? 0 : view.commandPoints(side));
    return best;
}

Outlook::Outlook(const engine::View& view, const DeckProfile& profile)
{
    const Estimate prior = profile.usualArmy(view.location().resources, view.options());
    for (const int seat : view.enemies())
        m_foes[m_foeCount++] = foeAt(seat, view, prior);
    const int points = view.commandPoints(view.sideOf(view.seat()));
    m_points = static_cast<float>(points);
    m_leaderWorth =
        tuning::leaderWorthPerBattle * battlesToCome(view.battleCount() - view.battle(), points, bestRivalPoints(view));
}

Outlook::Foe Outlook::foeAt(int seat, const engine::View& view, Estimate prior)
{
    const auto points = static_cast<float>(view.commandPoints(view.sideOf(seat)));
    const bool unitsAreChosen = view.step() == engine::Step::Support;
    const engine::Counts counts = view.counts(seat);
    const engine::Army army = view.army(seat);
    if (!army.exists() && (unitsAreChosen || counts.faceDown + counts.faceUp == 0))
        return {{}, noSpread, 0, points};

    const Estimate usual = usualArmyOf(seat, view, prior);
    if (!army.exists()) {
        const bool fresh = view.turn() == 1 && view.step() != engine::Step::Surrender;
        const auto cards = static_cast<float>(counts.faceDown + counts.faceUp);
        const Estimate mean = usual * std::min(1.0F, cards * tuning::leftoverShare * (fresh ? 2.0F : 1.0F));
        return {mean, spreadAround(mean), 1, points};
    }

    const int limit = view.location().resources;
    const int room = counts.hand + counts.faceDown == 0 ? 0 : std::clamp(limit - view.load(seat), 0, 3);
    const Estimate boost = usual * (tuning::supportShare * static_cast<float>(room) / static_cast<float>(limit + 1));
    const Estimate mean = Estimate::of(army) + boost;
    if (!unitsAreChosen)
        return {mean, spreadAround(mean) * tuning::nextTurnDoubt, 1, points};
    return {mean, room == 0 ? noSpread : spreadAround(mean) * tuning::supportDoubt, 1, points};
}

void Outlook::weigh(ArmyBatch& armies) const
{
    for (int spare = armies.size; spare % ArmyBatch::lanes != 0; ++spare) {
        armies.attack[spare] = armies.defence[spare] = armies.range[spare] = armies.stake[spare] = 0;
        armies.enemyAttack[spare] = armies.enemyDefence[spare] = armies.enemyRange[spare] = 0;
    }
    armies.worth.fill(0);
    for (int foe = 0; foe < m_foeCount; ++foe)
        addWorthAgainst(m_foes[foe], armies);
}

// With several enemies, each is taken to be as likely as the others to meet this army.
void Outlook::addWorthAgainst(const Foe& foe, ArmyBatch& armies) const
{
    const auto [mean, spread, presence, theirPoints] = foe;
    const float ownPoints = m_points;
    const float share = 1 / static_cast<float>(m_foeCount);
    for (int first = 0; first < armies.size; first += ArmyBatch::lanes) {
        for (int lane = 0; lane < ArmyBatch::lanes; ++lane) {
            const int at = first + lane;
            const float attack = presence * atLeastZero(mean.attack + armies.enemyAttack[at]);
            const float defence = presence * atLeastZero(mean.defence + armies.enemyDefence[at]);
            const float rangeLead = armies.range[at] - atLeastZero(mean.range + armies.enemyRange[at]);
            const float earlier = Lead(rangeLead - tie, spread.range).chance();
            const float later = Lead(-rangeLead - tie, spread.range).chance();
            const Strike ours = strikeWith(armies.attack[at] - defence, spread.defence, theirPoints);
            const Strike theirs = strikeWith(attack - armies.defence[at], spread.attack, ownPoints);

            const float weStrike = 1 - presence * later * theirs.success;
            const float theyStrike = presence * (1 - earlier * ours.success);
            armies.worth[at] += share * (weStrike * (ours.worth + presence * ours.success * tuning::armyWorth) -
                                         theyStrike * (theirs.worth + theirs.success * armies.stake[at]));
        }
    }
}

float Outlook::worthOfNoArmy() const
{
    float worth = 0;
    for (const Foe& foe : std::span(m_foes).first(m_foeCount))
        worth -= foe.presence * strikeWith(foe.mean.attack, foe.spread.attack, m_points).worth;
    return worth / static_cast<float>(m_foeCount);
}

bool Outlook::isThreatened() const
{
    return std::ranges::any_of(std::span(m_foes).first(m_foeCount), [](const Foe& foe) { return foe.presence > 0; });
}

} // namespace everzone::bots
