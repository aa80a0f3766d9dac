#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/legality_report.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/deck_import.h"
#include "core/decks/format_rules.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct DeckImportCommand {
    Q_DECLARE_TR_FUNCTIONS(DeckImportCommand)
};

Result<Deck> namedDeck(Context& context, const QList<Format>& formats)
{
    const QString source = context.arguments().first();
    const auto read = deckArgument(context, source);
    RETURN_IF_ERROR(read);
    auto deck = deckToImport(*read, *context.catalogue(), formats);
    if (!deck)
        return deck.error().within(source);
    if (context.has("name"))
        deck->name = context.value("name").simplified();
    if (deck->name.isEmpty() || deck->name.size() > limits::nameLength)
        return Error{"bad-name",
                     fill(DeckImportCommand::tr("A deck needs a name of up to %1 characters."), limits::nameLength),
                     "--name"};
    return deck;
}

Result<Outcome> runDeckImport(Context& context)
{
    const auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);
    auto deck = namedDeck(context, *formats);
    RETURN_IF_ERROR(deck);
    const auto format = formatArgument(context, *deck);
    RETURN_IF_ERROR(format);
    Library& library = **context.library();
    const auto decks = library.decks();
    RETURN_IF_ERROR(decks);

    deck->id = newId();
    deck->name = freeDeckName(deck->name, *decks);
    deck->format = format->name;
    Change change;
    if (findFormat(format->name, *formats) != *format)
        change.formats << formatImport(*format, *formats);
    change.decks.append({std::nullopt, *deck});
    RETURN_IF_ERROR(library.backUpBeforeImport(change));
    RETURN_IF_ERROR(library.apply(change));

    if (!context.wantsJson())
        context.print(fill(DeckImportCommand::tr("Imported “%1”."), deck->name));
    printLegality(context, *deck, *context.catalogue(), *format);
    return Outcome::Done;
}

} // namespace

Command deckImportCommand()
{
    return {.name = "deck import",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = DeckImportCommand::tr("Add a deck to the library, from a file or a deck code."),
            .details = DeckImportCommand::tr(
                "An illegal deck is added too, and a line that fits no card is kept as typed. No deck is "
                "replaced: a name that is taken gets a number."),
            .options = {{"name", "NAME",
                         DeckImportCommand::tr("The deck's name. Default: the one in the file, else the file's.")},
                        formatOption()},
            .run = runDeckImport};
}

} // namespace everzone::cli
