#include "core/decks/deck_search.h"

#include "core/cards/folding.h"
#include "core/cards/natural_order.h"

#include <QHash>
#include <QMap>

#include <algorithm>

namespace everzone {
namespace {

/// Many decks share their cards, so each card's names are folded once.
class DeckWords {
public:
    DeckWords(const QString& words, const Catalogue& catalogue)
        : m_words(fold(words).split(u' ', Qt::SkipEmptyParts)), m_catalogue(catalogue)
    {
    }

    bool areIn(const Deck& deck)
    {
        if (m_words.isEmpty())
            return true;
        const QString own = fold((QStringList{deck.name, deck.format, deck.notes} + deck.tags).join(u' '));
        return std::ranges::all_of(m_words, [&](const QString& word) {
            return own.contains(word) ||
                   std::ranges::any_of(deck.lines, [&](const DeckLine& line) { return namesOf(line).contains(word); });
        });
    }

private:
    const QString& namesOf(const DeckLine& line)
    {
        QString& names = m_names[line.code];
        if (const Card* card = names.isEmpty() ? m_catalogue.find(line.code) : nullptr)
            names = fold(card->name.it + u' ' + card->name.en);
        return names;
    }

    QStringList m_words;
    const Catalogue& m_catalogue;
    QHash<QString, QString> m_names;
};

} // namespace

QList<qint64> findDecks(const QList<Deck>& decks, const Catalogue& catalogue, const DeckSearch& search)
{
    DeckWords words(search.words, catalogue);
    std::vector<std::pair<std::string, qint64>> found;
    for (const Deck& deck : decks) {
        if ((search.race == Race::None || raceOf(deck, catalogue) == search.race) &&
            (search.tag.isEmpty() || deck.tags.contains(search.tag, Qt::CaseInsensitive)) && words.areIn(deck))
            found.emplace_back(search.order == DeckSearch::Order::Name ? naturalKey(deck.name) : "", -deck.id);
    }
    std::ranges::sort(found);
    QList<qint64> ids;
    for (const auto& [name, negatedId] : found)
        ids << -negatedId;
    return ids;
}

bool isPutAway(const Deck& deck, const Catalogue& catalogue)
{
    bool hasMoreThanBases = false;
    for (const DeckLine& line : deck.lines) {
        const Card* card = catalogue.find(line.code);
        if (!card || !catalogue.isHidden(*card))
            return false;
        hasMoreThanBases = hasMoreThanBases || card->kind != Kind::BaseLocation;
    }
    return hasMoreThanBases;
}

QList<Deck> decksInUse(QList<Deck> decks, const Catalogue& catalogue, qint64 keptId)
{
    if (std::ranges::any_of(catalogue.sets(), &CardSet::hidden))
        decks.removeIf([&](const Deck& deck) { return deck.id != keptId && isPutAway(deck, catalogue); });
    return decks;
}

QStringList tagsOf(const QList<Deck>& decks)
{
    QMap<QString, QString> tags;
    for (const Deck& deck : decks) {
        for (const QString& tag : deck.tags)
            tags.insert(tag.toCaseFolded(), tag);
    }
    return tags.values();
}

} // namespace everzone
