#include "app/cli/pack_commands.h"

#include "app/cli/deck_argument.h"
#include "app/cli/found_cards.h"
#include "app/render/pictures/picture_file.h"
#include "core/base/fill.h"
#include "core/base/json_node.h"
#include "core/cards/card_edits.h"
#include "core/exchange/packs/pack_writer.h"
#include "database/connection.h"
#include "database/expansion.h"
#include "database/pack_store.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone::cli {
namespace {

struct PackCommands {
    Q_DECLARE_TR_FUNCTIONS(PackCommands)
};

using Standing = PackCard::Standing;

Result<PackContents> chosenContents(Context& context)
{
    PackContents contents;
    RETURN_IF_ERROR(assign(contents.cards, foundCards(context, context.arguments().mid(1))));
    for (const QString& name : context.values("with-deck"))
        RETURN_IF_ERROR(assign(contents.decks.emplace_back(), deckArgument(context, name)));
    for (const QString& name : context.values("with-format"))
        RETURN_IF_ERROR(assign(contents.formats.emplace_back(), formatNamed(context, name)));
    RETURN_IF_ERROR(assign(contents.layouts, (*context.library())->storedSetting(packLayoutsSetting)));
    return contents;
}

void warn(Context& context, const Pack& pack, const PackImport& plan)
{
    if (plan.isOlderThanKnown())
        context.tell(
            fill(PackCommands::tr("Warning: this is version %1 of the pack, and the library has had version %2."),
                 pack.version.toString(), plan.knownVersion().toString()));
    for (const PackCard& card : plan.cards()) {
        if (card.standing == Standing::Conflict)
            context.tell(fill(PackCommands::tr("Conflict: %1 is “%2” in the library and “%3” in the pack."),
                              card.stored->code, card.stored->name.shown(), card.given->name.shown()));
        else if (card.standing == Standing::Edited && card.choice == ConflictChoice::Skip)
            context.tell(
                fill(PackCommands::tr("Kept %1 “%2” as you edited it. Use --replace-edited to take the pack's."),
                     card.stored->code, card.stored->name.shown()));
    }
    const auto isReplaced = [](const PackCard& card) {
        return card.standing == Standing::Conflict && card.choice == ConflictChoice::Replace;
    };
    if (std::ranges::any_of(plan.cards(), isReplaced) && !context.has("on-conflict"))
        context.tell(PackCommands::tr("Warning: the pack's cards replace the library's. Use --on-conflict keep-both to "
                                      "keep both, or --on-conflict skip to leave such cards out."));
}

QString changesOf(const Card& before, const Card& after)
{
    QStringList changes{describeChanges(before, after)};
    if (before.picture != after.picture || before.wholePicture != after.wholePicture)
        changes << nameOf(Field::Picture);
    changes.removeAll(QString());
    return changes.join("; ");
}

void report(Context& context, const Pack& pack, const PackImport& plan, const PackEdits& edits)
{
    QStringList touched;
    for (const TouchedDeck& deck : plan.decksTouchedBy(edits))
        touched << deck.name;
    if (context.wantsJson()) {
        context.printJson(QJsonObject{{"added", edits.added},
                                      {"updated", edits.updated},
                                      {"unchanged", edits.unchanged},
                                      {"skipped", edits.skipped},
                                      {"conflicts", plan.countOf(Standing::Conflict)},
                                      {"edited", plan.countOf(Standing::Edited)},
                                      {"name", pack.name},
                                      {"version", pack.version.toString()},
                                      {"decks", edits.newDecks.size()},
                                      {"formats", edits.formats.size()},
                                      {"decksTouched", QJsonArray::fromStringList(touched)}});
        return;
    }
    context.print(fill(PackCommands::tr("%1, version %2"), pack.name, pack.version.toString()));
    for (const auto& [before, after] : context.has("dry-run") ? edits.cards : QList<Edit<Card>>())
        context.print(before ? fill("~ %1 %2: %3", after->code, after->name.shown(), changesOf(*before, *after))
                             : fill("+ %1 %2", after->code, after->name.shown()));
    context.print(
        fill(PackCommands::tr("Added: %1. Updated: %2. Unchanged: %3."), edits.added, edits.updated, edits.unchanged));
    for (const Deck& deck : edits.newDecks)
        context.print(fill(PackCommands::tr("New deck: %1"), deck.name));
    for (const auto& [before, after] : edits.formats)
        context.print(
            fill(before ? PackCommands::tr("Replaced format: %1") : PackCommands::tr("New format: %1"), after->name));
    if (!touched.isEmpty())
        context.print(fill(PackCommands::tr("Your decks that this touches: %1"), touched.join(", ")));
    if (context.has("dry-run"))
        context.print(PackCommands::tr("This was a dry run: nothing was written."));
}

Result<Outcome> storePack(Context& context, PackReader& reader, PackImport& plan)
{
    const Pack& pack = reader.pack();
    if (context.has("replace-edited"))
        plan.chooseForAll(Standing::Edited, ConflictChoice::Replace);
    plan.takeDecksAndFormats(!context.has("cards-only"));
    warn(context, pack, plan);

    const PackEdits edits = plan.edits();
    const Change change = changeOf(edits, plan.target());
    if (!context.has("dry-run") && !change.isEmpty()) {
        Library& library = **context.library();
        Progress progress;
        RETURN_IF_ERROR(replacesAnything(change) ? library.backUpBeforeImport() : Status());
        RETURN_IF_ERROR(library.connection().write([&]() -> Status {
            RETURN_IF_ERROR(storePictures(library, reader, change, progress));
            return library.apply(change);
        }));
    }
    report(context, pack, plan, edits);
    return Outcome::Done;
}

} // namespace

QList<Option> packExportOptions()
{
    const QString name = PackCommands::tr("NAME");
    return {
        {"pack-name", name, PackCommands::tr("A pack's name. Default: that of its cards' set, or else the file's.")},
        {"pack-version", "N", PackCommands::tr("A pack's version, such as 2 or 1.3. Default: 1.")},
        {"with-deck", name, PackCommands::tr("Put this deck in the pack, with its cards and format. Can be repeated.")},
        {"with-format", name, PackCommands::tr("Put this format in the pack. Can be repeated.")}};
}

Result<Outcome> exportPack(Context& context)
{
    const QString path = context.arguments().first();
    const auto version = packVersionFrom(context.has("pack-version") ? context.value("pack-version") : "1");
    if (!version)
        return Error{"bad-option", version.error().message, "--pack-version"};
    const auto contents = chosenContents(context);
    RETURN_IF_ERROR(contents);
    const auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);

    Pack pack = assemblePack(*contents, *context.catalogue(), *formats);
    pack.version = *version;
    pack.name = context.has("pack-name") ? context.value("pack-name").simplified() : commonSetOf(pack.cards);
    if (pack.name.isEmpty())
        pack.name = QFileInfo(path).completeBaseName();
    Library& library = **context.library();
    Progress progress;
    RETURN_IF_ERROR(writePack(
        path, pack, [&](const QString& key) { return library.picture(key); }, progress));

    const int count = static_cast<int>(pack.cards.size());
    if (context.wantsJson())
        context.printJson(
            QJsonObject{{"file", path}, {"cards", count}, {"name", pack.name}, {"version", pack.version.toString()}});
    else
        context.print(fill(PackCommands::tr("Wrote the pack “%1”, version %2, with %n card(s), to %3.", nullptr, count),
                           pack.name, pack.version.toString(), path));
    return Outcome::Done;
}

QList<Option> packImportOptions()
{
    return {{"replace-edited",
             {},
             PackCommands::tr("Let a pack overwrite the cards that you have edited since an earlier pack.")},
            {"cards-only", {}, PackCommands::tr("Leave out a pack's decks and formats.")}};
}

Result<Outcome> importPack(Context& context, ConflictChoice onConflict)
{
    Progress progress;
    const auto reader = openPack(context.arguments().first(), checkStoredPicture, progress);
    RETURN_IF_ERROR(reader);
    const auto library = context.library();
    RETURN_IF_ERROR(library);
    const auto target = packTargetOf(**library);
    RETURN_IF_ERROR(target);

    PackImport plan((*reader)->pack(), *target);
    plan.chooseForAll(Standing::Conflict, onConflict);
    return storePack(context, **reader, plan);
}

Result<Outcome> importExpansion(Context& context)
{
    const auto library = context.library();
    RETURN_IF_ERROR(library);
    const auto target = packTargetOf(**library);
    RETURN_IF_ERROR(target);
    const auto pack = expansionFor(*target);
    RETURN_IF_ERROR(pack);

    PackReader reader(*pack);
    PackImport plan(reader.pack(), *target);
    plan.keepWhatIsTheUsers();
    return storePack(context, reader, plan);
}

} // namespace everzone::cli
