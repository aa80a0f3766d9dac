#include "core/events/competition.h"

#include "core/events/roster.h"

#include <algorithm>

namespace everzone::events {
namespace {

template <typename List, typename Test>
auto* firstThat(List& list, Test test)
{
    const auto found = std::ranges::find_if(list, test);
    return found == list.end() ? nullptr : &*found;
}

} // namespace

QString Player::shownName() const
{
    return RosterEntry{.list = {.player = name}}.shownPlayer();
}

PlayerId Pairing::winner() const
{
    if (score == Score::FirstWins)
        return first;
    return score == Score::SecondWins ? second : nobody;
}

int RoundClock::secondsPassed(const QDateTime& now) const
{
    // The computer's own clock may have been put back, or far ahead.
    constexpr qint64 longest = 1'000'000;
    return static_cast<int>(std::clamp<qint64>(secondsBefore + runningSince.secsTo(now), secondsBefore, longest));
}

const Pairing* Round::atTable(int table) const
{
    return firstThat(pairings, [&](const Pairing& pairing) { return pairing.table == table; });
}

const Pairing* Round::pairingOf(PlayerId player) const
{
    return firstThat(pairings, [&](const Pairing& pairing) { return player != nobody && pairing.seats(player); });
}

int Round::pendingCount() const
{
    return static_cast<int>(std::ranges::count(pairings, Score::Pending, &Pairing::score));
}

const Player* Competition::player(PlayerId id) const
{
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

Player* Competition::player(PlayerId id)
{
    return firstThat(players, [&](const Player& each) { return each.id == id; });
}

const Player* Competition::ownerOf(qint64 listId) const
{
    return firstThat(players, [&](const Player& each) { return each.listIds.contains(listId); });
}

const Player* Competition::playerCalled(const QString& name) const
{
    const QString key = playerKey(name);
    return firstThat(players, [&](const Player& each) {
        return key.isEmpty() ? !name.isEmpty() && each.name == name : playerKey(each.name) == key;
    });
}

QString Competition::nameOf(PlayerId id) const
{
    const Player* found = player(id);
    return found ? found->shownName() : QString();
}

bool Competition::hasBeenPaired(PlayerId id) const
{
    return std::ranges::any_of(rounds, [&](const Round& round) { return round.pairingOf(id) != nullptr; });
}

QList<PlayerId> Competition::activePlayers() const
{
    QList<PlayerId> ids;
    for (const Player& each : players) {
        if (!each.hasDropped)
            ids += each.id;
    }
    return ids;
}

int Competition::roundsBeforeCut() const
{
    return static_cast<int>(std::ranges::count(rounds, false, &Round::isCut));
}

void Competition::removeIdlePlayers()
{
    players.removeIf(
        [&](const Player& each) { return each.listIds.isEmpty() && !each.isWalkIn && !hasBeenPaired(each.id); });
}

} // namespace everzone::events
