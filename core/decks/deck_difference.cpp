#include "core/decks/deck_difference.h"

#include "core/decks/deck_edits.h"
#include "core/decks/deck_sections.h"

#include <algorithm>

namespace everzone {
namespace {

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

} // namespace everzone
