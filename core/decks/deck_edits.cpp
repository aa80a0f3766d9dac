#include "core/decks/deck_edits.h"

#include "core/base/input_limits.h"
#include "core/cards/starter_set.h"
#include "core/decks/legality.h"

#include <algorithm>

namespace everzone {

std::vector<const Card*> defaultBases(const Catalogue& catalogue, const QString& setting, const Format& format)
{
    std::vector<const Card*> candidates;
    for (const QString& code : setting.split(u'\n', Qt::SkipEmptyParts)) {
        if (const Card* card = catalogue.find(code))
            candidates.push_back(card);
    }
    const auto chosen = std::ssize(candidates);
    std::ranges::copy_if(catalogue.cards(), std::back_inserter(candidates), [&](const Card* card) {
        return card->kind == Kind::BaseLocation && !catalogue.isHidden(*card);
    });
    std::stable_partition(candidates.begin() + chosen, candidates.end(),
                          [](const Card* card) { return !isUnofficialSet(card->set); });
    std::ranges::stable_partition(candidates, [&](const Card* card) { return !catalogue.isHidden(*card); });
    std::vector<const Card*> bases;
    for (const Terrain terrain : allTerrains) {
        const auto base = std::ranges::find_if(candidates, [&](const Card* card) {
            return card->kind == Kind::BaseLocation && card->terrain.testFlag(terrain) && isAllowed(*card, format);
        });
        if (base != candidates.end())
            bases.push_back(*base);
    }
    return bases;
}

std::vector<const Card*> leadersFor(Race race, const Catalogue& catalogue, const Format& format)
{
    std::vector<const Card*> leaders;
    std::ranges::copy_if(catalogue.cards(), std::back_inserter(leaders), [&](const Card* card) {
        return card->kind == Kind::Leader && card->race == race && !catalogue.isHidden(*card) &&
               isAllowed(*card, format);
    });
    return leaders;
}

Deck newDeck(const QString& name, Race race, const Card* leader, const std::vector<const Card*>& bases)
{
    Deck deck;
    deck.name = name;
    deck.race = race;
    if (leader)
        addCopies(deck.lines, leader->code, 1);
    for (const Card* base : bases)
        addCopies(deck.lines, base->code, 1);
    return deck;
}

bool isSameCard(const DeckLine& left, const DeckLine& right)
{
    return compareCodes(left.code, right.code) == 0 && (!left.code.isEmpty() || left.name == right.name);
}

void changeCopies(DeckLines& lines, const DeckLine& line, int copies)
{
    auto found = std::ranges::find_if(lines, [&](const DeckLine& each) { return isSameCard(each, line); });
    if (found == lines.end())
        found = lines.insert(lines.cend(), {line.code, 0, line.name});
    found->count += std::clamp(copies, -found->count, limits::copiesInDeck - found->count);
    if (found->count == 0)
        lines.erase(found);
}

void putInDeck(Deck& deck, const Card& card, int copies, const Catalogue& catalogue)
{
    if (card.kind == Kind::Leader || card.kind == Kind::BaseLocation) {
        deck.lines.removeIf([&](const DeckLine& line) {
            const Card* held = catalogue.find(line.code);
            return held && held->kind == card.kind && (card.kind == Kind::Leader || held->terrain == card.terrain);
        });
        copies = 1;
    }
    changeCopies(deck.lines, {card.code}, copies);
}

void moveCopies(DeckLines& from, DeckLines& to, const DeckLine& line)
{
    changeCopies(to, line, line.count);
    changeCopies(from, line, -line.count);
}

DeckLines linesOfKind(const DeckLines& lines, Kind kind, const Catalogue& catalogue)
{
    DeckLines found;
    std::ranges::copy_if(lines, std::back_inserter(found), [&](const DeckLine& line) {
        const Card* card = catalogue.find(line.code);
        return card && card->kind == kind;
    });
    return found;
}

int copiesIn(const DeckLines& lines)
{
    int copies = 0;
    for (const DeckLine& line : lines)
        copies += line.count;
    return copies;
}

QStringList tagsFrom(const QString& text)
{
    QStringList tags;
    for (const QString& typed : text.split(u',')) {
        const QString tag = typed.simplified().left(limits::codeLength).trimmed();
        if (!tag.isEmpty() && !tags.contains(tag, Qt::CaseInsensitive))
            tags << tag;
    }
    return tags;
}

} // namespace everzone
