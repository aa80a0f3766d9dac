#pragma once

#include "core/lab/search/breeding.h"

#include <map>

namespace everzone::lab {

/// The decks that a metagame has found so far, what they score against one another, and the mix that none of them
/// beats. Only the pairings that can bear on the mix are played.
class League {
public:
    struct Member {
        int id = 0;
        Strain strain;
    };
    struct Share {
        Member member;
        double share = 0;
    };
    using Shares = std::vector<Share>;

    explicit League(Arena& arena) : m_arena(arena) {}

    /// Passes over a deck that it already has.
    void add(Strain strain);
    int decksTried() const { return m_nextId; }

    /// Solves for the mix, with at least so many matches for each pairing in it, and forgets the weakest other decks.
    void settle(qint64 matches);
    /// By falling share, without the decks that it can do without, which would only clutter a reader's list.
    const Shares& shares() const { return m_shares; }
    /// Every deck, from the one that does best against the mix.
    const std::vector<Member>& ranking() const { return m_members; }

    /// From the first deck's side.
    Score scoreOf(int id, int againstId) const;
    /// Plays until the pairing has so many matches.
    void play(const Member& one, const Member& other, qint64 matches);

private:
    Shares solve(const std::vector<Member>& members) const;
    double gainAgainst(const Member& member, const Shares& shares) const;
    Shares tidied(Shares shares) const;

    Arena& m_arena;
    std::vector<Member> m_members;
    std::map<std::pair<int, int>, Score> m_scores; ///< With the lower id first.
    Shares m_shares;
    int m_nextId = 0;
};

Mix mixOf(const League::Shares& shares);

} // namespace everzone::lab
