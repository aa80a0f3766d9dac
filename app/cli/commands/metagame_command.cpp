#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/found_cards.h"
#include "app/cli/lab_arguments.h"
#include "app/cli/search_arguments.h"
#include "app/render/lab/search_reports.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "database/lab_settings.h"

#include <QCoreApplication>
#include <QDir>

namespace everzone::cli {
namespace {

struct MetagameCommand {
    Q_DECLARE_TR_FUNCTIONS(MetagameCommand)
};

Result<std::optional<QStringList>> poolArgument(Context& context)
{
    std::optional<QStringList> codes;
    if (context.arguments().join(QString()).trimmed().isEmpty())
        return codes;
    const auto cards = foundCards(context, context.arguments());
    RETURN_IF_ERROR(cards);
    codes.emplace();
    for (const Card* card : *cards)
        *codes << card->code;
    return codes;
}

Status checkListsFolder(const QString& path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (folder.exists() ? folder.isDir() : folder.dir().exists())
        return {};
    return Error{"bad-option", MetagameCommand::tr("Name a folder, or a new one inside a folder that exists."),
                 "--output"};
}

Status saveMetagameLists(const lab::Metagame& metagame, const Catalogue& catalogue, const Format& format,
                         const QDir& folder)
{
    folder.mkpath(".");
    for (int number = 0; const lab::MetagameDeck& entry : metagame.decks) {
        const QString name = safeFileName(fill("%1 %2", ++number, entry.deck.name)) + ".txt";
        RETURN_IF_ERROR(saveDeckList(entry.deck, catalogue, format, folder.filePath(name)));
    }
    return {};
}

Status keepMetagame(Context& context, const lab::Metagame& metagame, const Format& format)
{
    Library& library = **context.library();
    const auto decks = library.decks();
    RETURN_IF_ERROR(decks);
    QList<settings::DeckShare> shares;
    for (const lab::MetagameDeck& entry : metagame.decks)
        shares.append({entry.deck, entry.share});
    const auto setting = [&library](const QString& key) { return library.setting(key); };
    RETURN_IF_ERROR(library.apply(settings::metagameChange(shares, format, *decks, *context.catalogue(), setting)));
    context.tell(MetagameCommand::tr("The decks are in the library, and are the Lab's usual opponents."));
    return {};
}

Result<Outcome> runMetagame(Context& context)
{
    RETURN_IF_ERROR(checkSearchFiles(context, {}));
    if (context.has("output"))
        RETURN_IF_ERROR(checkListsFolder(context.value("output")));
    const auto conditions = conditionsArguments(context, {}, lab::usualMetagameMatches);
    RETURN_IF_ERROR(conditions);
    const auto limits = limitsArguments(context, {}, false);
    RETURN_IF_ERROR(limits);
    const auto codes = poolArgument(context);
    RETURN_IF_ERROR(codes);

    const Catalogue catalogue = *context.catalogue();
    Progress progress;
    lab::SearchWatch watch;
    const StopOnInterrupt stopping(watch);
    const auto metagame = lab::findMetagame(*codes, catalogue, *conditions, *limits, progress, watch);
    RETURN_IF_ERROR(metagame);
    if (context.has("output"))
        RETURN_IF_ERROR(saveMetagameLists(*metagame, catalogue, conditions->format, context.value("output")));
    RETURN_IF_ERROR(presentReport(context, lab::metagameReport(*metagame, *conditions, *limits, catalogue), "report"));
    if (context.has("save"))
        RETURN_IF_ERROR(keepMetagame(context, *metagame, conditions->format));
    return Outcome::Done;
}

} // namespace

Command metagameCommand()
{
    const Option output{"output", "FOLDER", MetagameCommand::tr("Save the decks there, as lists."), "o"};
    const Option save{"save", {}, MetagameCommand::tr("Add the decks to the library, as the Lab's usual opponents.")};
    const QString matchesHelp =
        fill(MetagameCommand::tr("How many matches the whole search plays. Default: %1."), lab::usualMetagameMatches);
    return {.name = "metagame",
            .arguments = MetagameCommand::tr("[QUERY]"),
            .maxArguments = Command::anyNumber,
            .summary = MetagameCommand::tr("Find the decks worth playing, and how often to play each."),
            .details = MetagameCommand::tr(
                "It needs no opponents: it adds the best reply to its own mix of decks again and again. It gives the "
                "decks and their shares, what beats what, the score of the best deck found against the mix, and the "
                "cards that all or none of the decks play. QUERY narrows the cards, as in “cards list”.\n\nIt takes "
                "some minutes. Ctrl+C stops it, and gives the mix so far."),
            .options = limitOptions() + searchOptions(matchesHelp, output) + QList{save},
            .run = runMetagame};
}

} // namespace everzone::cli
