#include "core/events/player_steps.h"

#include "core/base/fill.h"
#include "core/events/list_steps.h"
#include "core/events/roster.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone::events {
namespace {

struct PlayerSteps {
    Q_DECLARE_TR_FUNCTIONS(PlayerSteps)
};

Error noSuchPlayer(const QString& typed)
{
    return {"no-such-player", fill(PlayerSteps::tr("This event has no player “%1”."), playerNameFrom(typed))};
}

Result<QString> freeName(const Competition& competition, const QString& typed, PlayerId bearer)
{
    const QString name = playerNameFrom(typed);
    if (name.isEmpty())
        return Error{"no-name", PlayerSteps::tr("A player needs a name.")};
    if (const Player* other = competition.playerCalled(name); other && other->id != bearer)
        return Error{"player-exists",
                     fill(PlayerSteps::tr("“%1” is already in this event. If this is someone else, add a word to the "
                                          "name, such as their town."),
                          other->name)};
    return name;
}

Result<Event> withDropped(Event event, PlayerId id, bool hasDropped)
{
    RETURN_IF_ERROR(checkPlayer(event.competition, id));
    Player& player = *event.competition.player(id);
    if (std::exchange(player.hasDropped, hasDropped) != hasDropped)
        return event;
    return hasDropped ? Error{"already-dropped", fill(PlayerSteps::tr("%1 has already dropped."), player.shownName())}
                      : Error{"not-dropped", fill(PlayerSteps::tr("%1 hasn't dropped."), player.shownName())};
}

} // namespace

Result<Event> addPlayer(Event event, const QString& name)
{
    Competition& competition = event.competition;
    const auto accepted = freeName(competition, name, nobody);
    RETURN_IF_ERROR(accepted);
    if (competition.hasCutBegun())
        return Error{"cut-begun", PlayerSteps::tr("Nobody can join once the top cut has begun.")};
    competition.players.append({.id = competition.nextPlayerId(), .name = *accepted, .isWalkIn = true});
    return event;
}

Result<Event> renamePlayer(Event event, PlayerId id, const QString& name)
{
    RETURN_IF_ERROR(checkPlayer(event.competition, id));
    const auto accepted = freeName(event.competition, name, id);
    RETURN_IF_ERROR(accepted);
    Player& player = *event.competition.player(id);
    player.name = *accepted;
    for (Registration& list : event.lists) {
        if (player.listIds.contains(list.id))
            list.player = player.name;
    }
    return event;
}

Result<Event> removePlayer(Event event, PlayerId id)
{
    RETURN_IF_ERROR(checkPlayer(event.competition, id));
    if (event.competition.hasBeenPaired(id))
        return Error{"player-paired", fill(PlayerSteps::tr("%1 has been paired, so they can drop but not be removed."),
                                           event.competition.nameOf(id))};
    const QList<qint64> listIds = event.competition.player(id)->listIds;
    event.competition.players.removeIf([&](const Player& player) { return player.id == id; });
    return removeLists(std::move(event), listIds);
}

Result<Event> dropPlayer(Event event, PlayerId id)
{
    return withDropped(std::move(event), id, true);
}

Result<Event> readmitPlayer(Event event, PlayerId id)
{
    return withDropped(std::move(event), id, false);
}

Status checkPlayer(const Competition& competition, PlayerId id)
{
    return competition.player(id) ? Status() : noSuchPlayer('#' + QString::number(id));
}

Result<PlayerId> findPlayer(const Competition& competition, const QString& typed)
{
    const QString name = playerNameFrom(typed);
    const Player* named = competition.playerCalled(name);
    const bool isMarked = name.startsWith('#');
    if (const PlayerId number = name.mid(isMarked ? 1 : 0).toInt(); number > 0 && (isMarked || !named)) {
        RETURN_IF_ERROR(checkPlayer(competition, number));
        return number;
    }
    if (named)
        return named->id;

    const QStringList words = playerKey(name).split(' ', Qt::SkipEmptyParts);
    QStringList candidates;
    PlayerId found = nobody;
    for (const Player& player : competition.players) {
        if (!words.isEmpty() && std::ranges::includes(playerKey(player.name).split(' '), words)) {
            candidates += fill("%1 (#%2)", player.name, player.id);
            found = player.id;
        }
    }
    constexpr int mostNamed = 5;
    if (candidates.size() > 1)
        return Error{"ambiguous-player",
                     fill(PlayerSteps::tr("“%1” fits more than one player: %2."), name,
                          candidates.mid(0, mostNamed).join(", ") + (candidates.size() > mostNamed ? ", …" : ""))};
    if (found == nobody)
        return noSuchPlayer(name);
    return found;
}

} // namespace everzone::events
