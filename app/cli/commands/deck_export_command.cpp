#include "app/cli/card_argument.h"
#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/document_options.h"
#include "app/render/documents/deck_export.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/exchange/deck_lists/deck_json.h"
#include "core/exchange/deck_lists/listed_cards.h"
#include "core/exchange/deck_lists/typed_count.h"
#include "core/exchange/output_file.h"
#include "database/player_settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>

namespace everzone::cli {
namespace {

struct DeckExportCommand {
    Q_DECLARE_TR_FUNCTIONS(DeckExportCommand)
};

/// Without --as, the ending of the output's name decides.
Result<ExportKind> exportKindArgument(const Context& context)
{
    const QString suffix = QFileInfo(context.value("output")).suffix().toLower();
    QStringList ids;
    for (const ExportType& type : exportTypes()) {
        if (context.has("as") ? type.id == context.value("as").toLower() : type.suffix == suffix)
            return type.kind;
        ids += type.id;
    }
    if (!context.has("as"))
        return ExportKind::Text;
    return Error{"bad-option",
                 fill(DeckExportCommand::tr("“%1” is not one of: %2."), context.value("as"), ids.join(", ")), "--as"};
}

/// A card with no count has the deck's copies, or else one.
Status chooseProxies(const Context& context, DeckExport& wanted)
{
    for (const QString option : {"card", "ink-saving"}) {
        if (context.has(option) && wanted.kind != ExportKind::Proxies)
            return Error{"bad-option", DeckExportCommand::tr("This option goes with “--as proxies”."), "--" + option};
    }
    DeckLines lines;
    for (const QString& typed : context.values("card")) {
        const bool isCardAlone = wanted.catalogue.find(typed) || !wanted.catalogue.named(typed).empty();
        const TypedCount copies = isCardAlone ? TypedCount{typed} : plainCount(typed);
        const auto card = cardArgument(copies.rest, wanted.catalogue);
        RETURN_IF_ERROR(card);
        if (copies.count < 1 || copies.count > limits::copiesInDeck)
            return badCountIn(typed).within("--card");
        const int count = copies.isStated ? copies.count : std::max(1, countOf(wanted.deck.lines, (*card)->code));
        addCopies(lines, (*card)->code, proxyCopies(**card, count, wanted.proxies));
    }
    if (context.has("card"))
        wanted.chosenProxies = lines;
    return {};
}

Result<DeckExport> exportArguments(Context& context)
{
    const auto kind = exportKindArgument(context);
    RETURN_IF_ERROR(kind);
    const auto paper = paperArgument(context);
    RETURN_IF_ERROR(paper);
    auto details = eventArguments(context);
    RETURN_IF_ERROR(details);
    const auto deck = deckArgument(context, context.arguments().first());
    RETURN_IF_ERROR(deck);
    const auto format = formatArgument(context, *deck);
    RETURN_IF_ERROR(format);

    Library& library = **context.library();
    const auto givenOrRemembered = [&](const QString& option, const QString& key) {
        return (context.has(option) ? context.value(option) : library.setting(key)).left(limits::nameLength);
    };
    details->player = givenOrRemembered("player", settings::playerName);
    details->playerId = givenOrRemembered("player-id", settings::playerId);
    DeckExport wanted{.deck = *deck,
                      .catalogue = *context.catalogue(),
                      .format = *format,
                      .kind = *kind,
                      .audience = context.has("public") ? Audience::Public : Audience::Judge,
                      .paper = *paper,
                      .details = *details,
                      .proxies = context.has("missing") ? ProxyChoice::NotOwned : ProxyChoice::WholeDeck,
                      .baseUrl = context.value("base-url")};
    wanted.proxyStyle = context.has("ink-saving") ? FaceStyle::InkSaving : FaceStyle::Colour;
    RETURN_IF_ERROR(chooseProxies(context, wanted));
    RETURN_IF_ERROR(wanted.loadDrawnPictures([&](const QString& key) { return library.picture(key); }));
    return wanted;
}

QJsonObject resultOf(const Handout& handout)
{
    return {{"legal", handout.isLegal()}, {"fingerprint", handout.fingerprint}, {"deckCode", handout.code}};
}

void printText(Context& context, const DeckExport& wanted, const Handout& handout)
{
    if (wanted.kind == ExportKind::Json) {
        context.printJson(deckToJson(handout));
    } else if (context.wantsJson()) {
        QJsonObject result = resultOf(handout);
        result["text"] = wanted.text();
        context.printJson(result);
    } else {
        context.printBytes(wanted.text().toUtf8());
    }
}

Status save(Context& context, const DeckExport& wanted, const Handout& handout)
{
    QString path = context.value("output");
    if (typeOf(wanted.kind).medium == Medium::Folder && path.isEmpty())
        path = QFileInfo(wanted.fileName()).completeBaseName() + " - " + typeOf(wanted.kind).id;
    else if (typeOf(wanted.kind).medium != Medium::Folder && (path.isEmpty() || QFileInfo(path).isDir()))
        path = QDir(path).filePath(wanted.fileName());
    RETURN_IF_ERROR(refuseLibraryFile(path, context.libraryPath()));
    Progress progress;
    const auto files = wanted.save(path, progress);
    RETURN_IF_ERROR(files);
    if (context.wantsJson()) {
        QJsonObject result = wanted.kind == ExportKind::Json ? deckToJson(handout) : resultOf(handout);
        result["files"] = QJsonArray::fromStringList(*files);
        context.printJson(result);
    } else {
        context.print(fill(DeckExportCommand::tr("Saved %1."), QDir::toNativeSeparators(path)));
    }
    return {};
}

Result<Outcome> runDeckExport(Context& context)
{
    const auto wanted = exportArguments(context);
    RETURN_IF_ERROR(wanted);
    const Handout handout = wanted->handout();
    if (typeOf(wanted->kind).medium == Medium::Text && !context.has("output"))
        printText(context, *wanted, handout);
    else
        RETURN_IF_ERROR(save(context, *wanted, handout));

    if (wanted->audience == Audience::Public && nameRevealsLeader(wanted->deck, wanted->catalogue))
        context.tell(DeckExportCommand::tr("The deck's name gives its leader away."));
    if (handout.isLegal())
        return Outcome::Done;
    context.tell(handout.warning());
    return Outcome::Illegal;
}

} // namespace

Command deckExportCommand()
{
    const QList<Option> options{
        {"as", "KIND", DeckExportCommand::tr("What to export. Default: what the ending of PATH says, else text.")},
        {"output", "PATH", DeckExportCommand::tr("The file to write; for cockatrice and tts, the folder."), "o"},
        formatOption(),
        {"public", {}, DeckExportCommand::tr("Leave the leader out, from the code and the fingerprint too.")},
        {"missing", {}, DeckExportCommand::tr("Print proxies only of the copies that you don't own.")},
        {"card", "CARD", DeckExportCommand::tr("Print proxies only of this card, or of “2 CARD”. Can be repeated.")},
        {"ink-saving", {}, DeckExportCommand::tr("Print proxies on white, with no pictures.")},
        {"base-url", "URL", DeckExportCommand::tr("Where you will put Tabletop Simulator's pictures online.")},
        {"player", "NAME", DeckExportCommand::tr("The player's name. Default: the one last used in the window.")},
        {"player-id", "ID", DeckExportCommand::tr("The player's ID. Default: the one last used in the window.")}};
    return {.name = "deck export",
            .arguments = "DECK",
            .minArguments = 1,
            .maxArguments = 1,
            .summary =
                DeckExportCommand::tr("Export a deck as a list, code, sheet, proxies, picture or for online play."),
            .details = DeckExportCommand::tr(
                "KIND is text, markdown, json, code, sheet (a PDF for registration), proxies (a PDF), image (a PNG), "
                "cockatrice or tts (Tabletop Simulator). Without -o, the first four are printed and the others are "
                "saved here under the deck's name. --lang gives the document's language.\n\nAn illegal deck is "
                "exported too, marked as such, and the exit status is 1."),
            .options = options + documentOptions(),
            .run = runDeckExport};
}

} // namespace everzone::cli
