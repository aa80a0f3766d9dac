#include "tests/support/test_decks.h"

#include "core/base/fill.h"
#include "core/exchange/card_lists/card_list.h"
#include "core/exchange/deck_lists/deck_list.h"
#include "tests/support/test.h"
#include "tests/support/value_of.h"

namespace everzone::test {

const Catalogue& caseCatalogue()
{
    static const Catalogue catalogue(valueOf(readCardList(contentsOf(dataPath("catalogue.csv")), "catalogue.csv")));
    return catalogue;
}

const Catalogue& starterCards()
{
    static const Catalogue catalogue(
        valueOf(readCardList(contentsOf(sourcePath("resources/starter/cards.csv")), "cards.csv")));
    return catalogue;
}

Deck typedDeck(const QString& list, const Catalogue& catalogue)
{
    return valueOf(readDeckList(list.toUtf8(), catalogue));
}

Deck caseDeck(const QString& name)
{
    return valueOf(readDeckList(contentsOf(dataPath("decks/" + name + ".txt")), caseCatalogue()));
}

QString textOf(const DeckLines& lines)
{
    QStringList texts;
    for (const DeckLine& line : lines)
        texts << fill("%1 %2%3", line.count, line.code, line.name.isEmpty() ? QString() : u'?' + line.name);
    return texts.join(", ");
}

} // namespace everzone::test
