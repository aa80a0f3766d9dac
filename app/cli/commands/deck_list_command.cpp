#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "core/cards/card_words.h"
#include "core/decks/format_rules.h"
#include "core/decks/legality.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct DeckListCommand {
    Q_DECLARE_TR_FUNCTIONS(DeckListCommand)
};

Result<Outcome> runDeckList(Context& context)
{
    const auto catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    const auto decks = (*context.library())->decks();
    RETURN_IF_ERROR(decks);
    const auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);

    QJsonArray array;
    QList<QStringList> rows{{DeckListCommand::tr("Deck"), DeckListCommand::tr("Race"), DeckListCommand::tr("Cards"),
                             DeckListCommand::tr("Format"), DeckListCommand::tr("Legal"), DeckListCommand::tr("Tags")}};
    for (const Deck& deck : *decks) {
        const Format format = findFormat(deck.format, *formats).value_or(Format());
        const bool legal = isLegal(deck, *catalogue, format);
        const Race race = raceOf(deck, *catalogue);
        const int size = deckSize(deck, *catalogue, format);
        array << QJsonObject{
            {"name", deck.name}, {"legal", legal},           {"race", race == Race::None ? QJsonValue() : idOf(race)},
            {"size", size},      {"format", nameOf(format)}, {"tags", QJsonArray::fromStringList(deck.tags)}};
        rows << QStringList{deck.name,
                            race == Race::None ? QString() : nameOf(race),
                            QString::number(size),
                            nameOf(format),
                            legal ? DeckListCommand::tr("yes") : DeckListCommand::tr("no"),
                            deck.tags.join(", ")};
    }
    if (context.wantsJson())
        context.printJson(array);
    else if (decks->isEmpty())
        context.tell(DeckListCommand::tr("The library has no decks. Add one with “deck import”."));
    else
        context.printTable(rows);
    return Outcome::Done;
}

} // namespace

Command deckListCommand()
{
    return {.name = "deck list",
            .summary = DeckListCommand::tr("List the library's decks, and whether each is legal."),
            .run = runDeckList};
}

} // namespace everzone::cli
