#include "core/decks/deck.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"

#include <QSet>

#include <algorithm>

namespace everzone {

int countOf(const DeckLines& lines, QStringView code)
{
    int count = 0;
    for (const DeckLine& line : lines)
        count += compareCodes(line.code, code) == 0 ? line.count : 0;
    return count;
}

void addCopies(DeckLines& lines, const QString& code, int copies)
{
    auto line = std::ranges::find_if(lines, [&](const DeckLine& each) { return compareCodes(each.code, code) == 0; });
    if (line == lines.end())
        line = lines.insert(lines.cend(), {code, 0});
    line->count = std::clamp(line->count + copies, 0, limits::copiesInDeck);
    if (line->count == 0)
        lines.erase(line);
}

const Card* leaderOf(const Deck& deck, const Catalogue& catalogue)
{
    for (const DeckLine& line : deck.lines) {
        if (const Card* card = catalogue.find(line.code); card && card->kind == Kind::Leader)
            return card;
    }
    return nullptr;
}

Race raceOf(const Deck& deck, const Catalogue& catalogue)
{
    std::array<int, allRaces.size() + 1> copies{};
    for (const DeckLine& line : deck.lines) {
        const Card* card = catalogue.find(line.code);
        if (card && card->kind == Kind::Leader)
            return card->race;
        if (card && card->race != Race::None)
            copies[static_cast<int>(card->race)] += line.count;
    }
    const auto most = std::ranges::max_element(copies);
    return *most == 0 ? deck.race : static_cast<Race>(most - copies.begin());
}

QString nameOf(const DeckLine& line, const Catalogue& catalogue)
{
    if (const Card* card = catalogue.find(line.code))
        return card->name.shown();
    return line.name.isEmpty() ? line.code : line.name;
}

QString freeDeckName(const QString& wanted, const QList<Deck>& decks)
{
    QSet<QString> taken;
    for (const Deck& deck : decks)
        taken.insert(deck.name.toCaseFolded());
    constexpr int roomForNumber = 8;
    QString name = wanted.left(limits::nameLength);
    for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
        name = fill("%1 (%2)", wanted.left(limits::nameLength - roomForNumber), number);
    return name;
}

} // namespace everzone
