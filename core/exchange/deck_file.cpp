#include "core/exchange/deck_file.h"

#include "core/base/files.h"
#include "core/exchange/deck_list.h"

#include <QFileInfo>

namespace everzone {

Result<Deck> readDeck(const QByteArray& bytes, const Catalogue& catalogue)
{
    return readDeckList(bytes, catalogue);
}

Result<Deck> readDeckFile(const QString& path, const Catalogue& catalogue)
{
    const Result<QByteArray> bytes = readFile(path, limits::deckFileBytes);
    RETURN_IF_ERROR(bytes);
    Result<Deck> deck = readDeck(*bytes, catalogue);
    if (!deck)
        return deck.error().within(path);
    if (deck->name.isEmpty())
        deck->name = QFileInfo(path).completeBaseName().simplified().left(limits::nameLength);
    return deck;
}

} // namespace everzone
