#include "core/decks/fixes.h"

#include "core/base/fill.h"
#include "core/decks/deck_edits.h"
#include "core/decks/name_finder.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct DeckFixes {
    Q_DECLARE_TR_FUNCTIONS(DeckFixes)
};

Fix removal(const QString& text, Deck deck, const DeckLines& lines, int copiesKept = 0)
{
    for (const DeckLine& line : lines)
        changeCopies(deck.lines, line, copiesKept - line.count);
    return {text, deck};
}

QList<Fix> leaderFixes(const DeckLines& leaders, const Deck& deck, const Catalogue& catalogue)
{
    QList<Fix> fixes;
    for (const DeckLine& leader : leaders) {
        fixes.append({fill(DeckFixes::tr("Keep only %1"), nameOf(leader, catalogue)), deck});
        putInDeck(fixes.last().deck, *catalogue.find(leader.code), 1, catalogue);
    }
    return fixes;
}

QList<Fix> locationFixes(const DeckLines& locations, const Deck& deck, const Catalogue& catalogue)
{
    QList<Fix> fixes;
    for (const DeckLine& location : locations) {
        const int spare = std::min(location.count, copiesIn(locations) - locationsInDeck);
        fixes << removal(fill(DeckFixes::tr("Remove %1"), nameOf(location, catalogue)), deck, {location},
                         location.count - spare);
    }
    return fixes;
}

QList<Fix> baseFixes(const RuleState& problem, const Deck& deck, const Catalogue& catalogue,
                     std::vector<const Card*> bases)
{
    // The deck's own come last, and so take the place of the defaults.
    for (const DeckLine& line : linesOfKind(deck.lines, Kind::BaseLocation, catalogue))
        bases.push_back(catalogue.find(line.code));
    Fix fix{problem.lines.isEmpty() ? DeckFixes::tr("Add the base locations")
                                    : DeckFixes::tr("Keep one for each terrain"),
            deck};
    for (const Card* base : bases)
        putInDeck(fix.deck, *base, 1, catalogue);
    const bool helps = !problem.lines.isEmpty() || copiesIn(fix.deck.lines) > copiesIn(deck.lines);
    return helps ? QList{fix} : QList<Fix>();
}

} // namespace

QList<Fix> fixesFor(const RuleState& problem, const Deck& deck, const Catalogue& catalogue, const Format& format,
                    const std::vector<const Card*>& bases)
{
    if (problem.isMet())
        return {};
    switch (problem.rule) {
    case Rule::Size:
        return {};
    case Rule::Race:
        return {removal(DeckFixes::tr("Remove cards of other races"), deck, problem.lines)};
    case Rule::Leader:
        return leaderFixes(problem.lines, deck, catalogue);
    case Rule::Locations:
        return locationFixes(problem.lines, deck, catalogue);
    case Rule::Bases:
        return baseFixes(problem, deck, catalogue, bases);
    case Rule::KnownCards:
        return {removal(DeckFixes::tr("Remove the unknown lines"), deck, problem.lines)};
    case Rule::Copies:
        return {removal(DeckFixes::tr("Remove the extra copies"), deck, problem.lines, format.copyLimit)};
    case Rule::Banned:
    case Rule::Sets:
        return {removal(DeckFixes::tr("Remove these cards"), deck, problem.lines)};
    }
    return {};
}

QList<Fix> fixesForUnknown(const DeckLine& line, const Deck& deck, const NameFinder& finder)
{
    constexpr int mostOffered = 5;
    const Fix removed = removal(fill(DeckFixes::tr("Remove %1"), nameOf(line, finder.catalogue())), deck, {line});
    QList<Fix> fixes;
    for (const Card* card : finder.closest(line.name, mostOffered)) {
        fixes.append({fill(DeckFixes::tr("Use %1 [%2]"), card->name.shown(), card->code), removed.deck});
        addCopies(fixes.last().deck.lines, card->code, line.count);
    }
    return fixes << removed;
}

} // namespace everzone
