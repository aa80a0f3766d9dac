#include "core/lab/explain/changes.h"

#include "core/decks/deck_difference.h"
#include "core/decks/deck_edits.h"

#include <bit>

namespace everzone::lab {
namespace {

using Part = DeckChange::Part;

void shiftCopies(DeckLines& lines, const DeckLines& moved, int sign)
{
    for (const DeckLine& line : moved)
        changeCopies(lines, line, sign * line.count);
}

/// How unlike the jobs of two cards are. Equal counts break ties, since they make the plainest change.
int unlikeness(const DeckLine& one, const DeckLine& other, const Catalogue& catalogue)
{
    constexpr int otherKind = 8;
    const Card* first = catalogue.find(one.code);
    const Card* second = catalogue.find(other.code);
    if (!first || !second)
        return std::numeric_limits<int>::max();
    const int terrains = std::popcount(static_cast<unsigned>((first->terrain ^ second->terrain).toInt()));
    return (first->kind != second->kind) * otherKind + terrains + std::abs(first->resources - second->resources) +
           (one.count != other.count);
}

/// A change for each card that comes in, and one more for any copies that go with nothing in their places.
QList<DeckChange> pairedOff(DeckChange all, const Catalogue& catalogue)
{
    QList<DeckChange> changes;
    for (const DeckLine& line : std::as_const(all.in))
        changes << DeckChange{all.part, {}, {line}};
    while (!all.out.isEmpty() && copiesIn(all.in) > 0) {
        std::optional<std::tuple<int, qsizetype, qsizetype>> closest;
        for (qsizetype in = 0; in < all.in.size(); ++in) {
            for (qsizetype out = 0; all.in[in].count > 0 && out < all.out.size(); ++out) {
                const std::tuple pair(unlikeness(all.in[in], all.out[out], catalogue), in, out);
                closest = std::min(closest.value_or(pair), pair);
            }
        }
        const auto [distance, in, out] = *closest;
        DeckLine replaced = all.out[out];
        replaced.count = std::min(replaced.count, all.in[in].count);
        all.in[in].count -= replaced.count;
        shiftCopies(all.out, {replaced}, -1);
        changes[in].out << replaced;
    }
    if (!all.out.isEmpty())
        changes << DeckChange{all.part, all.out, {}};
    return changes;
}

/// Joins the smallest change to the one most like it, until few enough are left.
void joinSmallest(QList<DeckChange>& changes, const Catalogue& catalogue)
{
    const auto mainLine = [](const DeckChange& change) { return (change.in + change.out).first(); };
    const auto size = [](const DeckChange& change) { return std::max(copiesIn(change.in), copiesIn(change.out)); };
    while (changes.size() > mostArmyChanges) {
        const DeckChange smallest = changes.takeAt(std::ranges::min_element(changes, {}, size) - changes.begin());
        DeckChange& host = *std::ranges::min_element(changes, {}, [&](const DeckChange& change) {
            return qint64{unlikeness(mainLine(change), mainLine(smallest), catalogue)} + size(change);
        });
        shiftCopies(host.in, smallest.in, 1);
        shiftCopies(host.out, smallest.out, 1);
    }
}

} // namespace

QList<DeckChange> changesBetween(const Deck& before, const Deck& after, const Catalogue& catalogue)
{
    DeckChange leader{Part::Leader};
    DeckChange army{Part::Army};
    DeckChange locations{Part::Locations};
    DeckChange bases{Part::Locations};
    QList<CountChange> counts = differenceBetween(before.lines, after.lines, catalogue);
    // Their order settles ties, so it must not go by names, which depend on the language.
    std::ranges::stable_sort(counts, {}, &CountChange::code);
    for (const CountChange& count : std::as_const(counts)) {
        const Card* card = catalogue.find(count.code);
        const Kind kind = card ? card->kind : Kind::Unit;
        DeckChange& change = kind == Kind::Leader         ? leader
                             : kind == Kind::Location     ? locations
                             : kind == Kind::BaseLocation ? bases
                                                          : army;
        (count.after > count.before ? change.in : change.out)
            << DeckLine{count.code, std::abs(count.after - count.before), card ? QString() : count.name};
    }
    QList<DeckChange> armyChanges = pairedOff(army, catalogue);
    joinSmallest(armyChanges, catalogue);
    QList<DeckChange> changes = QList{leader} + armyChanges + pairedOff(locations, catalogue) + QList{bases};
    changes.removeIf([](const DeckChange& change) { return change.in.isEmpty() && change.out.isEmpty(); });
    return changes;
}

Deck afterChange(Deck deck, const DeckChange& change)
{
    shiftCopies(deck.lines, change.out, -1);
    shiftCopies(deck.lines, change.in, 1);
    return deck;
}

Deck beforeChange(Deck deck, const DeckChange& change)
{
    return afterChange(std::move(deck), {change.part, change.in, change.out});
}

QList<CardNeed> copiesToGet(const Deck& deck, const Catalogue& catalogue)
{
    QList<CardNeed> needs = cardNeeds(deck, {}, catalogue);
    needs.removeIf([](const CardNeed& need) { return need.missing == 0; });
    return needs;
}

} // namespace everzone::lab
