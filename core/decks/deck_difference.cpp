#include "core/decks/deck_difference.h"

#include "core/base/alternatives.h"
#include "core/base/fill.h"
#include "core/decks/deck_edits.h"
#include "core/decks/deck_sections.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct DifferenceWords {
    Q_DECLARE_TR_FUNCTIONS(DifferenceWords)
};

int gainIn(const CountChange& change)
{
    return change.after - change.before;
}

/// The name of a leader that has come in, if any. That change leaves the list, with that of the leader it replaced.
std::optional<QString> takeNewLeader(QList<CountChange>& changes, const Catalogue& catalogue)
{
    const auto isLeader = [&](const CountChange& change) {
        const Card* card = catalogue.find(change.code);
        return card && card->kind == Kind::Leader;
    };
    const auto isNew = [&](const CountChange& change) {
        return change.before == 0 && change.after == 1 && isLeader(change);
    };
    if (std::ranges::count_if(changes, isNew) != 1)
        return std::nullopt;
    QString name = std::ranges::find_if(changes, isNew)->name;
    changes.removeIf(
        [&](const CountChange& change) { return isNew(change) || (change.after == 0 && isLeader(change)); });
    return name;
}

int copiesOf(const DeckLine& line, const DeckLines& lines)
{
    const auto found = std::ranges::find_if(lines, [&](const DeckLine& each) { return isSameCard(each, line); });
    return found == lines.end() ? 0 : found->count;
}

} // namespace

QList<CountChange> differenceBetween(const DeckLines& before, const DeckLines& after, const Catalogue& catalogue)
{
    DeckLines all = after;
    std::ranges::copy_if(before, std::back_inserter(all),
                         [&](const DeckLine& line) { return copiesOf(line, after) == 0; });
    QList<CountChange> changes;
    for (const DeckSection& section : deckSections(all, catalogue)) {
        for (const DeckEntry& entry : section.entries) {
            const CountChange change{entry.name, entry.line.code, copiesOf(entry.line, before),
                                     copiesOf(entry.line, after)};
            if (change.before != change.after)
                changes << change;
        }
    }
    std::ranges::stable_partition(changes, [](const CountChange& change) { return change.after > change.before; });
    return changes;
}

std::pair<int, int> addedAndRemoved(const QList<CountChange>& changes)
{
    std::pair<int, int> copies;
    for (const CountChange& change : changes)
        (change.after > change.before ? copies.first : copies.second) += std::abs(change.after - change.before);
    return copies;
}

QString nameOfChanges(QList<CountChange> changes, const Catalogue& catalogue)
{
    constexpr int mostParts = 3;
    QStringList parts;
    if (const auto leader = takeNewLeader(changes, catalogue))
        parts << fill(DifferenceWords::tr("New leader: %1"), *leader);

    // From the largest gain to the largest loss, so that what is left out is the middle.
    std::ranges::stable_sort(changes, std::greater(), gainIn);
    const qsizetype room = mostParts - parts.size();
    const qsizetype leftOut = changes.size() > room ? changes.size() - (room - 1) : 0;
    if (leftOut > 0) {
        const bool onlyLosses = gainIn(changes.first()) < 0;
        const bool keepsLoss = gainIn(changes.last()) < 0 && room > 2;
        changes.remove(onlyLosses ? 0 : room - (keepsLoss ? 2 : 1), leftOut);
    }
    for (const CountChange& change : std::as_const(changes))
        parts << fill(gainIn(change) > 0 ? "+%1 %2" : "−%1 %2", std::abs(gainIn(change)), change.name);
    const QString named = joinedNames(parts);
    return leftOut == 0 ? named
                        : fill(DifferenceWords::tr("%1 and %n more", nullptr, static_cast<int>(leftOut)), named);
}

} // namespace everzone
