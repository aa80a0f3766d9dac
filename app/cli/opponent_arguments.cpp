#include "app/cli/opponent_arguments.h"

#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/events/event_argument.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/fill.h"
#include "core/events/roster.h"
#include "core/lab/series.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone::cli {
namespace {

struct OpponentArguments {
    Q_DECLARE_TR_FUNCTIONS(OpponentArguments)
};

/// A list that the engine cannot play is named and left out.
Result<QList<Deck>> playableLists(Context& context, const QList<Deck>& lists, const QString& source)
{
    const Catalogue catalogue = *context.catalogue();
    QList<Deck> decks;
    for (const Deck& deck : lists) {
        if (deckSize(deck, catalogue) > 0 && lab::Series::make({lab::Seating{deck}}, catalogue, {}))
            decks << deck;
        else
            context.tell(fill(OpponentArguments::tr("The list of %1 cannot be played, and is left out."), deck.name));
    }
    if (decks.isEmpty())
        return Error{"no-opponent", OpponentArguments::tr("There is no list here that can be played."), source};
    return decks;
}

/// Each player's last list, under their name.
Result<QList<Deck>> folderLists(Context& context, const QString& folder)
{
    Progress progress;
    const auto read = scan::readLists({folder}, *context.catalogue(), progress);
    RETURN_IF_ERROR(read);
    for (const Error& refusal : read->refusals)
        context.tell(refusal.text());
    QList<Deck> decks;
    for (const RosterEntry& entry : rosterOf(read->lists, {})) {
        if (entry.listNumber == entry.listsOfPlayer)
            decks << Deck{.name = entry.shownPlayer(), .lines = entry.list.lines};
    }
    return playableLists(context, decks, folder);
}

Result<QList<Deck>> eventLists(Context& context, const QString& name)
{
    const auto event = eventNamed(context, name);
    if (!event && event.error().id == "no-such-event" && QFileInfo(name).isDir())
        return folderLists(context, name);
    RETURN_IF_ERROR(event);
    return playableLists(context, events::decksOf(*event), name);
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
