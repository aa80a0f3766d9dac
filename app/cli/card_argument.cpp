#include "app/cli/card_argument.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_sets.h"
#include "core/decks/name_finder.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct CardArgument {
    Q_DECLARE_TR_FUNCTIONS(CardArgument)
};

QString listOf(const std::vector<const Card*>& cards)
{
    QStringList names;
    for (const Card* card : cards)
        names << fill("%1 [%2]", card->name.shown(), card->code);
    return names.join(", ");
}

} // namespace

Result<const Card*> cardArgument(const QString& argument, const Catalogue& catalogue)
{
    if (const Card* card = catalogue.find(argument))
        return card;
    const QString place = argument.left(limits::nameLength);
    const std::vector<const Card*> named = cardsMeantBy(argument, catalogue);
    if (named.size() == 1)
        return named.front();
    if (!named.empty())
        return Error{"several-cards",
                     fill(CardArgument::tr("Several cards have this name. Use a code: %1."), listOf(named)), place};
    QString message = CardArgument::tr("No card has this code or name.");
    if (const std::vector<const Card*> close = NameFinder(catalogue).closest(place); !close.empty())
        message += u' ' + fill(CardArgument::tr("Did you mean %1?"), listOf(close));
    return Error{"unknown-card", message, place};
}

} // namespace everzone::cli
