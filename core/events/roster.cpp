#include "core/events/roster.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/folding.h"
#include "core/decks/fingerprint.h"

#include <QCollator>
#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace everzone {
namespace {

struct EventRoster {
    Q_DECLARE_TR_FUNCTIONS(EventRoster)
};

RosterEntry judged(const Registration& list, const Format& format)
{
    RosterEntry entry{list};
    if (!list.isReadable())
        return entry;
    const Deck deck = list.deck();
    const Catalogue cards = list.catalogue();
    entry.legality = checkLegality(deck, cards, format);
    entry.verdict = entry.legality.isLegal() ? Verdict::Legal : Verdict::Illegal;
    entry.race = raceOf(deck, cards);
    if (const Card* leader = leaderOf(deck, cards))
        entry.leader = leader->name.shown();
    entry.fingerprint = fingerprintOf(list.lines);
    entry.size = deckSize(deck, cards, format);
    return entry;
}

} // namespace

QString RosterEntry::shownPlayer() const
{
    return list.player.isEmpty() ? EventRoster::tr("(no name)") : list.player;
}

QString RosterEntry::raceName() const
{
    return race == Race::None ? QString() : nameOf(race);
}

QStringList RosterEntry::reasons() const
{
    if (!list.isReadable())
        return {list.failure.shown()};
    QStringList messages;
    for (const RuleState& problem : legality.problems())
        messages += problem.message;
    return messages;
}

QString RosterEntry::repeatNote() const
{
    return listsOfPlayer > 1 ? fill(EventRoster::tr("List %1 of %2"), listNumber, listsOfPlayer) : QString();
}

QString playerKey(const QString& player)
{
    static const QRegularExpression copyMark(R"((?:\s*\(\d+\)|[ _-]+(?:v\d+|copy|copia))+$)");
    static const QRegularExpression separators(R"([\s\p{P}]+)");
    QStringList words = fold(player).remove(copyMark).split(separators, Qt::SkipEmptyParts);
    words.sort();
    return words.join(' ');
}

Roster rosterOf(const QList<Registration>& lists, const Format& format)
{
    std::vector<Roster> players;
    QHash<QString, std::size_t> placeOfPlayer;
    for (const Registration& list : lists) {
        const QString key = list.isReadable() ? playerKey(list.player) : QString();
        if (key.isEmpty() || !placeOfPlayer.contains(key)) {
            placeOfPlayer.insert(key, players.size());
            players.emplace_back();
        }
        players[placeOfPlayer[key]].append(judged(list, format));
    }
    QCollator collator(currentLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(players, collator, [](const Roster& own) { return own.first().list.player; });

    Roster roster;
    for (Roster& own : players) {
        for (int index = 0; index < own.size(); ++index) {
            own[index].listNumber = index + 1;
            own[index].listsOfPlayer = static_cast<int>(own.size());
        }
        roster += std::move(own);
    }
    return roster;
}

QString nameOf(Verdict verdict)
{
    if (verdict == Verdict::Unreadable)
        return EventRoster::tr("Unreadable");
    return verdict == Verdict::Legal ? EventRoster::tr("Legal") : EventRoster::tr("Not legal");
}

QString summaryOf(const Roster& roster)
{
    const auto countOf = [&](const auto& value, auto member) {
        return static_cast<int>(std::ranges::count(roster, value, member));
    };
    QStringList parts{EventRoster::tr("%n list(s)", nullptr, static_cast<int>(roster.size()))};
    if (const int count = countOf(Verdict::Legal, &RosterEntry::verdict))
        parts += EventRoster::tr("%n legal", nullptr, count);
    if (const int count = countOf(Verdict::Illegal, &RosterEntry::verdict))
        parts += EventRoster::tr("%n not legal", nullptr, count);
    if (const int count = countOf(Verdict::Unreadable, &RosterEntry::verdict))
        parts += EventRoster::tr("%n unreadable", nullptr, count);
    if (const int count = countOf(2, &RosterEntry::listNumber))
        parts += EventRoster::tr("%n player(s) with more than one list", nullptr, count);
    return parts.join(" · ");
}

QList<RaceShare> breakdownOf(const Roster& roster)
{
    std::map<Race, std::map<QString, int>> counts;
    int players = 0;
    for (const RosterEntry& entry : roster) {
        if (entry.list.isReadable() && entry.listNumber == entry.listsOfPlayer) {
            ++counts[entry.race][entry.leader.isEmpty() ? EventRoster::tr("No leader") : entry.leader];
            ++players;
        }
    }
    const auto percentOf = [&](int part) { return qRound(100.0 * part / players); };
    QList<RaceShare> shares;
    for (const auto& [race, leaders] : counts) {
        RaceShare share{race};
        for (const auto& [leader, count] : leaders) {
            share.leaders.append({leader, count, percentOf(count)});
            share.players += count;
        }
        share.percent = percentOf(share.players);
        std::ranges::stable_sort(share.leaders, std::greater(), &RaceShare::LeaderShare::players);
        shares.append(share);
    }
    std::ranges::stable_sort(shares, std::greater(), &RaceShare::players);
    return shares;
}

QList<QStringList> rosterRows(const Roster& roster)
{
    QList<QStringList> rows{{EventRoster::tr("Player"), EventRoster::tr("Deck"), EventRoster::tr("Race"),
                             EventRoster::tr("Leader"), EventRoster::tr("Cards"), EventRoster::tr("Fingerprint"),
                             EventRoster::tr("Verdict"), EventRoster::tr("Reasons"), EventRoster::tr("Several lists"),
                             EventRoster::tr("File")}};
    for (const RosterEntry& entry : roster) {
        rows.append({entry.list.player, entry.list.deckName, entry.raceName(), entry.leader,
                     entry.list.isReadable() ? QString::number(entry.size) : QString(), entry.fingerprint,
                     nameOf(entry.verdict), entry.reasons().join(" · "), entry.repeatNote(), entry.list.source});
    }
    return rows;
}

QList<QStringList> breakdownRows(const Roster& roster)
{
    QList<QStringList> rows{{EventRoster::tr("Race"), EventRoster::tr("Leader"), EventRoster::tr("Players"),
                             EventRoster::tr("Share (%)"), EventRoster::tr("Players of the race"),
                             EventRoster::tr("Share of the race (%)")}};
    for (const RaceShare& race : breakdownOf(roster)) {
        for (const auto& [leader, players, percent] : race.leaders) {
            rows.append({nameOf(race.race), leader, QString::number(players), QString::number(percent),
                         QString::number(race.players), QString::number(race.percent)});
        }
    }
    return rows;
}

} // namespace everzone
