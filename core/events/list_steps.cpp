#include "core/events/list_steps.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/fingerprint.h"
#include "core/events/player_steps.h"
#include "core/events/roster.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <map>

namespace everzone::events {
namespace {

struct ListSteps {
    Q_DECLARE_TR_FUNCTIONS(ListSteps)
};

Result<Registration*> listToChange(Event& event, qint64 id)
{
    const auto found = std::ranges::find(event.lists, id, &Registration::id);
    if (found == event.lists.end())
        return Error{"no-such-list", ListSteps::tr("This list is no longer in the event.")};
    return &*found;
}

/// The list's own cards, and the catalogue's for the other lines.
Catalogue cardsForMend(const Registration& list, const DeckLines& lines, const Catalogue& catalogue)
{
    const Catalogue own = list.catalogue();
    std::vector<Card> cards(list.cards.begin(), list.cards.end());
    for (const DeckLine& line : lines) {
        if (const Card* card = catalogue.find(line.code); card && !own.find(line.code))
            cards.push_back(*card);
    }
    return Catalogue(std::move(cards));
}

/// What was taken out, then what was put in. A line whose card has become known counts as both.
QList<Mend::Line> mendedLines(const Registration& before, const Registration& after)
{
    std::map<std::pair<QString, bool>, Mend::Line> counts;
    for (const auto& [list, count] : {std::pair(&before, &Mend::Line::before), {&after, &Mend::Line::after}}) {
        const Catalogue cards = list->catalogue();
        for (const DeckLine& line : list->lines) {
            const Card* card = cards.find(line.code);
            Mend::Line& mended = counts[{fingerprintOf({{line.code, 1, line.name}}), card != nullptr}];
            mended.code = line.code;
            mended.name = card ? card->name : LocalText{line.name};
            mended.*count = line.count;
        }
    }
    QList<Mend::Line> lines;
    for (const auto& [identity, line] : counts) {
        if (line.before != line.after)
            lines += line;
    }
    std::ranges::sort(lines, {}, [](const Mend::Line& line) {
        return std::tuple(line.after > line.before, line.code, line.name.it);
    });
    return lines;
}

Registration asHandedIn(Registration list, const Competition& competition)
{
    for (const Mend& mend : mendsOf(competition, list.id)) {
        for (const Mend::Line& line : mend.lines)
            list.lines.append({line.code, line.before - line.after, line.name.it});
    }
    list.lines = canonicalLines(list.lines);
    list.lines.removeIf([](const DeckLine& line) { return line.count == 0; });
    return list;
}

} // namespace

int removeAlreadyRegistered(QList<Registration>& lists, const Event& event)
{
    QList<Registration> known = event.lists;
    for (const Mend& mend : event.competition.mends)
        known += asHandedIn(*event.list(mend.listId), event.competition);
    return everzone::removeAlreadyRegistered(lists, known);
}

Event registerLists(Event event, QList<Registration> lists, const std::function<qint64()>& newId)
{
    for (Registration& list : lists) {
        list.id = newId();
        list.tournamentId = event.tournament.id;
    }
    event.lists += std::move(lists);
    matchPlayersToLists(event.competition, event.lists);
    return event;
}

Event removeLists(Event event, const QList<qint64>& listIds)
{
    event.lists.removeIf([&](const Registration& list) { return listIds.contains(list.id); });
    matchPlayersToLists(event.competition, event.lists);
    return event;
}

Result<Event> assignList(Event event, qint64 listId, const QString& playerName)
{
    const auto list = listToChange(event, listId);
    RETURN_IF_ERROR(list);
    Competition& competition = event.competition;
    const QString name = playerNameFrom(playerName);
    if (const Player* owner = competition.ownerOf(listId)) {
        const PlayerId ownerId = owner->id;
        const Player* named = competition.playerCalled(name);
        if (named ? named == owner : owner->listIds.size() == 1 || name.isEmpty())
            return renamePlayer(std::move(event), ownerId, name);
        competition.player(ownerId)->listIds.removeAll(listId);
    }
    (*list)->player = name;
    matchPlayersToLists(competition, event.lists);
    return event;
}

Result<Event> mendList(Event event, qint64 listId, const DeckLines& lines, const Catalogue& catalogue,
                       const QDateTime& now, const QString& note)
{
    const auto found = listToChange(event, listId);
    RETURN_IF_ERROR(found);
    Registration& list = **found;
    Deck deck{.name = list.deckName, .lines = canonicalLines(lines)};
    deck.lines.removeIf([](const DeckLine& line) { return line.count <= 0; });
    if (deck.lines.isEmpty())
        return Error{"empty-list", ListSteps::tr("The corrected list has no cards.")};

    Registration mended = frozen(list.player, deck, cardsForMend(list, deck.lines, catalogue));
    mended.id = list.id;
    mended.tournamentId = list.tournamentId;
    mended.source = list.source;
    const Mend mend{listId, now, event.competition.roundCount(), note.simplified().left(limits::nameLength),
                    mendedLines(list, mended)};
    if (mend.lines.isEmpty())
        return Error{"same-list", ListSteps::tr("The corrected list is the same as the registered one.")};
    list = mended;
    event.competition.mends += mend;
    matchPlayersToLists(event.competition, event.lists);
    return event;
}

QList<Mend> mendsOf(const Competition& competition, qint64 listId)
{
    QList<Mend> mends = competition.mends;
    mends.removeIf([&](const Mend& mend) { return mend.listId != listId; });
    return mends;
}

QString changesOf(const Mend& mend)
{
    QStringList changes;
    for (const Mend::Line& line : mend.lines) {
        changes += fill("%1%2 %3", line.after > line.before ? QString("+") : QString("−"),
                        std::abs(line.after - line.before), line.name.isEmpty() ? line.code : line.name.shown());
    }
    return changes.join(", ");
}

QString summaryOf(const Mend& mend)
{
    QStringList parts{currentLocale().toString(mend.at.toLocalTime(), QLocale::ShortFormat),
                      mend.round == 0 ? ListSteps::tr("before round 1") : fill(ListSteps::tr("round %1"), mend.round),
                      changesOf(mend), mend.note};
    parts.removeAll(QString());
    return parts.join(" · ");
}

void matchPlayersToLists(Competition& competition, const QList<Registration>& lists)
{
    QSet<qint64> unheld;
    for (const Registration& list : lists) {
        if (list.isReadable())
            unheld.insert(list.id);
    }
    competition.mends.removeIf([&](const Mend& mend) { return !unheld.contains(mend.listId); });
    for (Player& player : competition.players)
        player.listIds.removeIf([&](qint64 id) { return !unheld.remove(id); });

    QHash<QString, qsizetype> placeOfKey;
    for (qsizetype place = 0; !unheld.isEmpty() && place < competition.players.size(); ++place)
        placeOfKey.insert(playerKey(competition.players[place].name), place);
    for (const Registration& list : lists) {
        if (!unheld.contains(list.id))
            continue;
        const QString key = playerKey(list.player);
        if (key.isEmpty() || !placeOfKey.contains(key)) {
            placeOfKey.insert(key, competition.players.size());
            competition.players.append({.id = competition.nextPlayerId(), .name = list.player});
        }
        QList<qint64>& own = competition.players[placeOfKey[key]].listIds;
        own += list.id;
        std::ranges::sort(own);
    }
    competition.removeIdlePlayers();
}

} // namespace everzone::events
