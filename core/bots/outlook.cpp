#include "core/bots/outlook.h"

#include "core/bots/flatten.h"
#include "core/bots/tuning.h"

#include <algorithm>
#include <cmath>

namespace everzone::bots {
namespace {

constexpr float certain = 0.001F;
constexpr LikelyValues noDoubt{certain, certain, certain};

/// Whole numbers tie often, and attack wins a tie with defence.
constexpr float tie = 0.5F;

/// That a lead over a roughly known value is above 0. The curve needs no table and no exponential, and becomes the
/// exact rule as the variance shrinks.
inline float chanceOf(float lead, float variance)
{
    return 0.5F + 0.5F * lead / std::sqrt(lead * lead + variance);
}

struct Strike {
    float success;
    float damage;
};

inline Strike strikeWith(float margin, float variance, float points)
{
    const float lead = margin + tie;
    const float reach = std::sqrt(lead * lead + variance);
    const float success = 0.5F + 0.5F * lead / reach;
    const float damage = success * (reach - tie);
    const float most = points + tuning::eliminationWorth;
    return {success, damage < most ? damage : most};
}

LikelyValues varianceAround(LikelyValues mean, float doubt)
{
    const auto squared = [doubt](float spread) { return spread * spread * doubt; };
    return {squared(tuning::baseSpread + tuning::attackSpread * mean.attack),
            squared(tuning::baseSpread + tuning::defenceSpread * mean.defence),
            squared(tuning::baseSpread + tuning::rangeSpread * mean.range)};
}

/// What that seat usually fields with this location's resources: its record, leaning on the prior while that is short.
LikelyValues usualArmyOf(int seat, const engine::View& view, LikelyValues prior)
{
    const engine::Record& record = view.record(seat);
    const auto here = static_cast<float>(view.location().resources + 1);
    const float battlesLikeThis = static_cast<float>(record.resources + record.battles) / here;
    const LikelyValues total = LikelyValues::of(record.total) + prior * tuning::priorBattles;
    LikelyValues usual = total * (1 / (battlesLikeThis + tuning::priorBattles));
    if (view.options().rangeHighest)
        usual.range = total.range / (static_cast<float>(record.battles) + tuning::priorBattles);
    return usual;
}

} // namespace

/// One army against one foe, with everything that doesn't depend on the army worked out beforehand.
struct Outlook::Duel {
    LikelyValues foe;
    LikelyValues variance;
    float presence;
    float foePoints;
    float ownPoints;
    float leaderWorth;

    struct Odds {
        Strike ours;
        Strike theirs;
        float weStrike;
        float theyStrike;
    };

    Odds oddsOf(LikelyValues army) const
    {
        const float rangeLead = army.range - foe.range;
        const float earlier = chanceOf(rangeLead - tie, variance.range);
        const float notLater = chanceOf(rangeLead + tie, variance.range);
        const Strike ours = strikeWith(army.attack - foe.defence, variance.defence, foePoints);
        const Strike theirs = strikeWith(foe.attack - army.defence, variance.attack, ownPoints);
        return {ours, theirs, 1 - presence * (1 - notLater) * theirs.success, presence * (1 - earlier * ours.success)};
    }

    float worthOf(LikelyValues army, float stake) const
    {
        const auto [ours, theirs, weStrike, theyStrike] = oddsOf(army);
        return weStrike * (ours.damage + ours.success * tuning::armyWorth) -
               theyStrike * (theirs.damage + theirs.success * stake);
    }

    float worthOf(LikelyValues army, const Stakes& stakes) const
    {
        const auto [ours, theirs, weStrike, theyStrike] = oddsOf(army);
        const float stake = tuning::armyWorth + (stakes.risksLeader ? leaderWorth : 0);
        const float dealt = larger(ours.damage + ours.success * stakes.enemyShield, 0) +
                            ours.success * (tuning::armyWorth + stakes.ifWeHit) + (1 - ours.success) * stakes.ifWeMiss;
        const float taken = larger(theirs.damage - theirs.success * stakes.ownShield, 0) +
                            theirs.success * (stake - stakes.ifTheyHit) - (1 - theirs.success) * stakes.ifTheyMiss;
        return weStrike * dealt - theyStrike * taken;
    }

    float worthOf(Group group, const Backing& backing) const
    {
        const auto leaders = static_cast<float>(static_cast<int>((group.slotBits() >> engine::leaderSlot) & 1));
        return worthOf(backing.armyOf(group), tuning::armyWorth + leaders * leaderWorth);
    }
};

void Backing::add(const engine::Card& support, engine::Options options)
{
    // What a support adds grows in a straight line with the units, so two points give all of it.
    const LikelyValues withOne = LikelyValues::of(support.effectOnOwnArmy(1, options));
    const LikelyValues growth = LikelyValues::of(support.effectOnOwnArmy(2, options)) - withOne;
    once = once + withOne - growth;
    perUnit = perUnit + growth;
    onEnemies = onEnemies + LikelyValues::of(support.effectOnEnemies());
}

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

EVERZONE_FLATTEN Outlook::Outlook(const engine::View& view, const DeckProfile& profile)
    : m_usual(profile.usualArmy(view.location(), view.options()))
{
    for (const int seat : view.enemies())
        m_foes[m_foeCount++] = foeAt(seat, view, m_usual.values);
    m_sharePerFoe = 1 / static_cast<float>(static_cast<int>(m_foeCount));
    const int points = view.commandPoints(view.sideOf(view.seat()));
    m_points = static_cast<float>(points);
    m_leaderWorth =
        tuning::leaderWorthPerBattle * battlesToCome(view.battleCount() - view.battle(), points, bestRivalPoints(view));
}

inline Outlook::Foe Outlook::foeAt(int seat, const engine::View& view, LikelyValues prior)
{
    const auto points = static_cast<float>(view.commandPoints(view.sideOf(seat)));
    const bool unitsAreChosen = view.step() == engine::Step::Support || view.isClashNext();
    const engine::Army army = view.army(seat);
    const int reserves = view.reserves(seat);
    if (!army.exists() && (unitsAreChosen || reserves == 0))
        return {{}, noDoubt, 0, points};

    const LikelyValues usual = usualArmyOf(seat, view, prior);
    if (!army.exists()) {
        const float share = view.hasClashed() ? tuning::leftoverShare : tuning::freshShare;
        const LikelyValues mean = usual * std::min(1.0F, static_cast<float>(reserves) * share);
        return {mean, varianceAround(mean, 1), 1, points};
    }

    constexpr int roomForOneSupport = 3;
    const int limit = view.resources(seat);
    const int room = view.isClashNext() ? 0 : std::clamp(limit - view.load(seat), 0, roomForOneSupport);
    const LikelyValues boost =
        usual * (tuning::supportShare * static_cast<float>(room) / static_cast<float>(limit + 1));
    const LikelyValues mean = LikelyValues::of(army) + boost;
    if (unitsAreChosen && room == 0)
        return {mean, noDoubt, 1, points};
    return {mean, varianceAround(mean, tuning::doubtInSight), 1, points};
}

inline Outlook::Duel Outlook::duelWith(const Foe& foe, LikelyValues onEnemies) const
{
    return {atLeastZero((foe.mean + onEnemies) * foe.presence),
            foe.variance,
            foe.presence,
            foe.points,
            m_points,
            m_leaderWorth};
}

// With several enemies, each is taken to be as likely as the others to meet this army. The loop is vectorised only
// if all that it calls is inlined, hence `flatten`.
EVERZONE_FLATTEN void Outlook::weigh(const Group* groups, int count, const Backing& backing,
                                     float* __restrict worths) const
{
    for (const Foe& foe : foes()) {
        const Duel duel = duelWith(foe, backing.onEnemies);
        for (int at = 0; at < roundedUpToLanes(count); ++at)
            worths[at] += m_sharePerFoe * duel.worthOf(groups[at], backing);
    }
}

float Outlook::worthOf(Group group, const Backing& backing) const
{
    float worth = 0;
    for (const Foe& foe : foes())
        worth += m_sharePerFoe * duelWith(foe, backing.onEnemies).worthOf(group, backing);
    return worth;
}

float Outlook::worthOf(LikelyValues army, const Stakes& stakes) const
{
    float worth = 0;
    for (const Foe& foe : foes()) {
        Duel duel = duelWith(foe, stakes.onEnemies);
        duel.ownPoints += stakes.ownPoints;
        duel.foePoints -= stakes.takenPoints;
        // With a side out before the first strike, nothing else counts.
        if (duel.ownPoints <= 0 || duel.foePoints <= 0)
            worth += (duel.ownPoints <= 0 ? -1.0F : 1.0F) * (m_points + foe.points + tuning::eliminationWorth);
        else
            worth += duel.worthOf(army, stakes);
    }
    return worth * m_sharePerFoe + stakes.certain + stakes.ownPoints + stakes.takenPoints;
}

Appraisal Outlook::appraisalFor(const engine::View& view) const
{
    return {view, pricesAround(m_usual.values), m_usual.values, m_usual.units, isThreatened()};
}

EVERZONE_FLATTEN LikelyValues Outlook::pricesAround(LikelyValues army) const
{
    // Wide steps, since hands differ by more than a point.
    const LikelyValues step = army * tuning::priceStep + LikelyValues{1, 1, 1};
    const LikelyValues low = army - step * 0.5F;
    const std::array<float, lanes> attacks{low.attack, low.attack + step.attack, low.attack, low.attack};
    const std::array<float, lanes> defences{low.defence, low.defence, low.defence + step.defence, low.defence};
    const std::array<float, lanes> ranges{low.range, low.range, low.range, low.range + step.range};
    std::array<float, lanes> worths{};
    for (const Foe& foe : foes()) {
        const Duel duel = duelWith(foe, {});
        for (int at = 0; at < lanes; ++at)
            worths[at] += duel.worthOf({attacks[at], defences[at], ranges[at]}, tuning::armyWorth);
    }
    const float floor = isThreatened() ? tuning::leastPrice : 0;
    return {larger(worths[1] - worths[0], 0) / step.attack + tuning::leastPrice,
            larger(worths[2] - worths[0], 0) / step.defence + floor,
            larger(worths[3] - worths[0], 0) / step.range + floor};
}

float Outlook::worthOfNoArmy() const
{
    float worth = 0;
    for (const Foe& foe : foes())
        worth -= foe.presence * strikeWith(foe.mean.attack, foe.variance.attack, m_points).damage;
    return worth * m_sharePerFoe;
}

bool Outlook::isThreatened() const
{
    return std::ranges::any_of(foes(), [](const Foe& foe) { return foe.presence > 0; });
}

} // namespace everzone::bots
