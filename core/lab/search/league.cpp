#include "core/lab/search/league.h"

#include "core/lab/search/equilibrium.h"

namespace everzone::lab {
namespace {

constexpr std::size_t mostMembers = 40;
constexpr qint64 hurriedPairing = 200;
constexpr double smallestShare = 0.005;
/// A deck leaves the mix if no known deck then gains more than this, which is less than the pairings can measure.
constexpr double harmlessGain = 0.008;

double payoffOf(const Score& score)
{
    return score.count() == 0 ? 0 : score.estimate().value - 0.5;
}

std::vector<League::Member> membersOf(const League::Shares& shares)
{
    std::vector<League::Member> members;
    std::ranges::transform(shares, std::back_inserter(members), &League::Share::member);
    return members;
}

} // namespace

Mix mixOf(const League::Shares& shares)
{
    Mix mix;
    for (const League::Share& share : shares) {
        mix.builds.push_back(share.member.strain.build);
        mix.weights.push_back(share.share);
    }
    return mix;
}

void League::add(Strain strain)
{
    if (std::ranges::none_of(m_members, [&](const Member& member) { return member.strain.build == strain.build; }))
        m_members.push_back({m_nextId++, std::move(strain)});
}

Score League::scoreOf(int id, int againstId) const
{
    const auto found = m_scores.find(std::minmax(id, againstId));
    const Score score = found == m_scores.end() ? Score() : found->second;
    return id < againstId ? score : Score{score.losses, score.draws, score.wins};
}

void League::play(const Member& one, const Member& other, qint64 matches)
{
    if (one.id == other.id)
        return;
    const Member& lower = one.id < other.id ? one : other;
    const Member& higher = one.id < other.id ? other : one;
    Score& score = m_scores[{lower.id, higher.id}];
    matches = m_arena.isStopped() ? std::min(matches, hurriedPairing) : matches;
    if (const qint64 missing = matches - score.count(); missing > 0)
        score += m_arena.race({lower.strain.build}, {{higher.strain.build}, {1}}, missing).front().score;
}

League::Shares League::solve(const std::vector<Member>& members) const
{
    Payoffs payoffs;
    for (const Member& row : members) {
        std::ranges::transform(members, std::back_inserter(payoffs.emplace_back()),
                               [&](const Member& column) { return payoffOf(scoreOf(row.id, column.id)); });
    }
    const std::vector<double> solved = equilibriumOf(payoffs);
    Shares shares;
    for (std::size_t index = 0; index < members.size(); ++index)
        shares.push_back({members[index], solved[index]});
    std::ranges::stable_sort(shares, std::greater(), &Share::share);
    return shares;
}

double League::gainAgainst(const Member& member, const Shares& shares) const
{
    double gain = 0;
    for (const Share& share : shares)
        gain += share.share * payoffOf(scoreOf(member.id, share.member.id));
    return gain;
}

League::Shares League::tidied(Shares shares) const
{
    const auto solveWithout = [this](Shares rest, int id) {
        std::erase_if(rest, [id](const Share& share) { return share.member.id == id || share.share < smallestShare; });
        return solve(membersOf(rest));
    };
    constexpr int none = -1;
    shares = solveWithout(shares, none);
    const std::vector<Member> members = membersOf(shares);
    for (auto smallest = members.rbegin(); smallest + 1 != members.rend() && shares.size() > 1; ++smallest) {
        const Shares fewer = solveWithout(shares, smallest->id);
        if (std::ranges::all_of(m_members,
                                [&](const Member& member) { return gainAgainst(member, fewer) <= harmlessGain; }))
            shares = fewer;
    }
    while (shares.back().share < smallestShare)
        shares = solveWithout(shares, none);
    return shares;
}

// A double oracle in small: the deck that gains most against the contenders' mix joins them, until none gains.
void League::settle(qint64 matches)
{
    std::vector<Member> contenders = m_shares.empty() ? std::vector{m_members.front()} : membersOf(m_shares);
    const auto isContender = [&](const Member& member) {
        return std::ranges::count(contenders, member.id, &Member::id) > 0;
    };
    Shares shares;
    for (;;) {
        for (const Member& contender : contenders) {
            for (const Member& member : m_members)
                play(member, contender, isContender(member) ? matches : (matches + 3) / 4);
        }
        shares = solve(contenders);
        std::ranges::stable_sort(m_members, std::greater(),
                                 [&](const Member& member) { return gainAgainst(member, shares); });
        const auto challenger = std::ranges::find_if_not(m_members, isContender);
        if (challenger == m_members.end() || gainAgainst(*challenger, shares) <= 0 || m_arena.isStopped())
            break;
        contenders.push_back(*challenger);
    }
    m_shares = tidied(shares);
    // Each race keeps its best deck, however weak, to breed from.
    for (auto at = std::ssize(m_members) - 1; at > 0 && m_members.size() > mostMembers; --at) {
        const Member& member = m_members[at];
        const auto isOfItsRace = [&](const Member& other) {
            return &other.strain.recipe.pool() == &member.strain.recipe.pool();
        };
        if (!isContender(member) && std::any_of(m_members.begin(), m_members.begin() + at, isOfItsRace))
            m_members.erase(m_members.begin() + at);
    }
}

} // namespace everzone::lab
