#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/found_cards.h"
#include "core/cards/card_field.h"
#include "core/exchange/card_export.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct CardsListCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsListCommand)
};

void printCards(Context& context, const std::vector<const Card*>& cards)
{
    const Field name = nameField(currentLanguage());
    QList<QStringList> rows(std::ssize(cards) + 1);
    for (const Field field : {Field::Code, name, Field::Kind, Field::Race, Field::Resources, Field::Attack,
                              Field::Defence, Field::Range, Field::Terrain, Field::Turns, Field::Set, Field::Owned}) {
        rows.first() << (field == name ? CardsListCommand::tr("Name") : nameOf(field));
        for (qsizetype row = 1; const Card* card : cards)
            rows[row++] << (field == name ? card->name.shown() : shownText(*card, field));
    }
    context.printTable(rows);
}

Result<Outcome> runCardsList(Context& context)
{
    const auto cards = foundCards(context, context.arguments());
    RETURN_IF_ERROR(cards);
    if (context.wantsJson()) {
        context.printJson(cardsToJson(*cards));
        return Outcome::Done;
    }
    if (!cards->empty())
        printCards(context, *cards);
    context.tell(CardsListCommand::tr("%n card(s)", nullptr, int(cards->size())));
    return Outcome::Done;
}

} // namespace

Command cardsListCommand()
{
    return {.name = "cards list",
            .arguments = CardsListCommand::tr("[QUERY]"),
            .maxArguments = Command::anyNumber,
            .summary = CardsListCommand::tr("List the cards, or those that match a search, by code."),
            .details = CardsListCommand::tr(
                "Plain words match names and ability texts in both languages. The keys are kind, race, terrain, "
                "resources, attack, defence, range, turns, applies, owned, set, code, name, text, flavour, type, "
                "rarity, artist, notes, has, without, is, does, and the names of your own fields. A minus leaves out; "
                "“or” and brackets combine. For example:\n"
                "  everzone-cli cards list 'race:slurr attack>=3 -terrain:sea (kind:unit or kind:leader)'"),
            .run = runCardsList};
}

} // namespace everzone::cli
