#include "app/cli/opponent_arguments.h"

#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/folding.h"
#include "core/events/roster.h"
#include "core/exchange/list_intake.h"
#include "core/lab/series.h"
#include "database/event_store.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone::cli {
namespace {

struct OpponentArguments {
    Q_DECLARE_TR_FUNCTIONS(OpponentArguments)
};

/// Each player's last list, under their name. One that the engine cannot play is named and left out.
Result<QList<Deck>> playableLists(Context& context, const QList<Registration>& lists, const QString& source)
{
    const Catalogue catalogue = *context.catalogue();
    QList<Deck> decks;
    for (const RosterEntry& entry : rosterOf(lists, {})) {
        if (entry.listNumber < entry.listsOfPlayer)
            continue;
        const Deck deck{.name = freeDeckName(entry.shownPlayer(), decks), .lines = entry.list.lines};
        if (deckSize(deck, catalogue) > 0 && lab::Series::make({lab::Seating{deck}}, catalogue, {}))
            decks << deck;
        else
            context.tell(fill(OpponentArguments::tr("The list of %1 cannot be played, and is left out."), deck.name));
    }
    if (decks.isEmpty())
        return Error{"no-opponent", OpponentArguments::tr("There is no list here that can be played."), source};
    return decks;
}

Result<QList<Deck>> folderLists(Context& context, const QString& folder)
{
    Progress progress;
    const auto lists = listsFromFiles({folder}, *context.catalogue(), progress);
    RETURN_IF_ERROR(lists);
    return playableLists(context, *lists, folder);
}

/// Of events with one name, the latest.
Result<QList<Deck>> eventLists(Context& context, const QString& name)
{
    Connection& connection = (*context.library())->connection();
    const auto events = loadTournaments(connection);
    RETURN_IF_ERROR(events);
    for (const Tournament& event : *events) {
        if (fold(event.name) == fold(name)) {
            const auto lists = loadRegistrations(connection, event.id);
            RETURN_IF_ERROR(lists);
            return playableLists(context, *lists, event.name);
        }
    }
    if (QFileInfo(name).isDir())
        return folderLists(context, name);
    return Error{"no-such-event", OpponentArguments::tr("This is neither an event in the library nor a folder."),
                 name.left(limits::nameLength)};
}

Result<QList<Deck>> namedDecks(Context& context, const QString& argument)
{
    const auto deck = deckArgument(context, argument);
    if (!deck && QFileInfo(argument).isDir())
        return folderLists(context, argument);
    RETURN_IF_ERROR(deck);
    return QList<Deck>{*deck};
}

Result<QList<int>> weightsArgument(const Context& context, qsizetype opponents)
{
    QList<int> weights;
    for (const QString& word : context.has("weights") ? context.value("weights").split(',') : QStringList())
        weights << word.toInt();
    if (const Status status = lab::checkWeights(weights, opponents); !status)
        return status.error().within("--weights");
    return weights;
}

} // namespace

QList<Option> fieldOptions()
{
    return {{"event", "NAME",
             OpponentArguments::tr("Also play against the lists of that event in the library, or of that folder.")},
            {"weights", "N,…",
             OpponentArguments::tr("How often each opponent is met, in their order, such as 3,1,1. Default: evenly.")}};
}

Result<Opposition> oppositionArguments(Context& context, int firstOpponent)
{
    RETURN_IF_ERROR(context.catalogue());
    const QStringList flagged = context.values("against");
    const QStringList bare = context.arguments().mid(firstOpponent);
    if (context.has("weights") && flagged.size() > 1 && !bare.isEmpty()) {
        return Error{"bad-option", OpponentArguments::tr("With weights, name all the opponents after one --against."),
                     "--weights"};
    }
    const QStringList words = flagged + bare + context.values("event");
    const auto weights = weightsArgument(context, words.size());
    RETURN_IF_ERROR(weights);

    Opposition opposition;
    for (int index = 0; index < words.size(); ++index) {
        const bool isEvent = index >= flagged.size() + bare.size();
        const auto decks = isEvent ? eventLists(context, words[index]) : namedDecks(context, words[index]);
        RETURN_IF_ERROR(decks);
        opposition.decks << *decks;
        if (!weights->isEmpty())
            opposition.weights << QList<int>(decks->size(), weights->at(index));
    }
    return opposition;
}

} // namespace everzone::cli
