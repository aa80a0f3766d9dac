#include "app/cli/deck_argument.h"

#include "app/cli/context.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/folding.h"
#include "core/decks/format_rules.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/format_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone::cli {
namespace {

struct DeckArgument {
    Q_DECLARE_TR_FUNCTIONS(DeckArgument)
};

bool isFile(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isDir();
}

/// The very name, else the only one that differs from it in case and accents alone.
const Deck* deckNamed(const QString& name, const QList<Deck>& decks)
{
    const QString key = fold(name);
    QList<const Deck*> alike;
    for (const Deck& deck : decks) {
        if (deck.name == name)
            return &deck;
        if (fold(deck.name) == key)
            alike << &deck;
    }
    return alike.size() == 1 ? alike.first() : nullptr;
}

} // namespace

Result<Deck> deckArgument(Context& context, const QString& argument)
{
    const auto catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    if (isFile(argument))
        return scan::readAnyDeckFile(argument, *catalogue);
    const auto decks = (*context.library())->decks();
    RETURN_IF_ERROR(decks);
    if (const Deck* deck = deckNamed(argument, *decks))
        return *deck;
    if (!deckCodesIn(argument, *catalogue).isEmpty())
        return readDeck(argument.toUtf8(), *catalogue);
    return Error{"no-such-deck",
                 DeckArgument::tr("This is not a file, a deck in the library or a deck code. “deck list” shows the "
                                  "library's decks."),
                 argument.left(limits::nameLength)};
}

Option formatOption()
{
    return {"format", "NAME",
            DeckArgument::tr("One of the library's formats, or a format file. Default: the deck's own.")};
}

Result<QList<Format>> libraryFormats(Context& context)
{
    const auto library = context.library();
    RETURN_IF_ERROR(library);
    return (*library)->formats();
}

Result<Format> formatArgument(Context& context, const Deck& deck)
{
    if (context.has("format"))
        return formatNamed(context, context.value("format"));
    const auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);
    return findFormat(deck.format, *formats).value_or(Format());
}

Result<Format> formatNamed(Context& context, const QString& nameOrPath)
{
    const auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);
    if (const auto format = findFormat(nameOrPath, *formats))
        return *format;
    if (isFile(nameOrPath))
        return readFormatFile(nameOrPath);
    return Error{"no-such-format",
                 DeckArgument::tr("This is neither a format in the library nor a file. “format list” shows the "
                                  "library's formats."),
                 nameOrPath.left(limits::nameLength)};
}

} // namespace everzone::cli
