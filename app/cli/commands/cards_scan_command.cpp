#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/scan/scan_folder.h"
#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct CardsScanCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsScanCommand)
};

constexpr std::array sharedFields{Field::Kind, Field::Race, Field::Terrain, Field::Set};

Result<CardEntry> sharedValues(const Context& context)
{
    CardEntry shared;
    for (const Field field : sharedFields) {
        if (!context.has(idOf(field)))
            continue;
        shared[field] = context.value(idOf(field));
        CardEntry alone;
        alone[Field::Kind] = "unit";
        alone[field] = shared[field];
        for (const FieldFault& fault : enterCard(alone).faults) {
            if (fault.field == field)
                return Error{"bad-option", fault.message, "--" + idOf(field)};
        }
    }
    return shared;
}

Result<scan::ScanOptions> scanOptions(Context& context)
{
    scan::ScanOptions options;
    if (context.has("printed-in")) {
        const auto language = languageFromId(context.value("printed-in"));
        if (!language)
            return Error{"bad-option",
                         fill(CardsScanCommand::tr("“%1” is neither it nor en."), context.value("printed-in")),
                         "--printed-in"};
        options.printedIn = *language;
    }
    if (context.has("layout"))
        RETURN_IF_ERROR(assign(options.layout, scan::readLayoutFile(context.value("layout"))));
    return options;
}

/// Says which pages have no card. It is a refusal if all are such, or if one can't be read.
Status checkPages(Context& context, const QList<scan::ScannedPage>& pages)
{
    QList<Error> empty;
    for (const scan::ScannedPage& page : pages) {
        if (page.error)
            return *page.error;
        if (page.cards.isEmpty())
            empty << scan::noCardFound(page.page.label(true));
    }
    const Status status = empty.size() == pages.size() ? empty.takeLast() : Status();
    for (const Error& notice : empty)
        context.tell(notice.text());
    return status;
}

void printScannedCards(Context& context, const QList<scan::ScannedPage>& pages, const scan::ScanFolder& folder)
{
    QList<QStringList> rows;
    for (qsizetype page = 0; page < pages.size(); ++page) {
        for (qsizetype card = 0; card < pages[page].cards.size(); ++card) {
            const scan::Reading& reading = pages[page].cards[card].reading;
            QStringList unsure;
            for (const auto& [zone, value] : reading.asKeyValueRange()) {
                if (value.isUnsure)
                    unsure << nameOf(zone).toLower();
            }
            rows << QStringList{folder.picturePath(page, card), reading[scan::Zone::Name].text,
                                unsure.isEmpty() ? QString()
                                                 : fill(CardsScanCommand::tr("check: %1"), unsure.join(", "))};
        }
    }
    context.printTable(rows);
    context.print(fill(CardsScanCommand::tr("Cards found: %1. Complete %2, then import it with “cards import”."),
                       rows.size(), folder.listPath()));
}

Result<Outcome> runCardsScan(Context& context)
{
    const QString output = context.value("output");
    if (output.isEmpty() || QFileInfo(output).isFile())
        return Error{"bad-option", CardsScanCommand::tr("Name a folder for the cards with -o FOLDER."), output};
    Result<scan::ScanOptions> options = scanOptions(context);
    RETURN_IF_ERROR(options);
    const Result<CardEntry> shared = sharedValues(context);
    RETURN_IF_ERROR(shared);
    const Result<QList<scan::Page>> pages = scan::pagesOf(context.arguments());
    RETURN_IF_ERROR(pages);

    const scan::ScanFolder folder(output, *pages);
    options->keep = std::bind_front(&scan::ScanFolder::keep, &folder);
    Progress progress;
    const QList<scan::ScannedPage> scanned = scanPages(*pages, *options, progress);
    RETURN_IF_ERROR(checkPages(context, scanned));
    const Result<QString> earlierList = folder.write(scanned, *options, *shared);
    RETURN_IF_ERROR(earlierList);
    if (!earlierList->isEmpty())
        context.tell(fill(CardsScanCommand::tr("The list that was in the folder is kept as %1."), *earlierList));
    if (!options->layout.isEmpty() && scanned.first().cards.value(0).reading.isEmpty()) {
        if (const Status reader = scan::Ocr().check(); !reader)
            context.tell(reader.error().text());
    }
    if (context.wantsJson())
        context.printJson(folder.toJson(scanned));
    else
        printScannedCards(context, scanned, folder);
    return Outcome::Done;
}

} // namespace

Command cardsScanCommand()
{
    const QString name = CardsScanCommand::tr("NAME");
    return {.name = "cards scan",
            .arguments = CardsScanCommand::tr("PICTURE…"),
            .minArguments = 1,
            .maxArguments = Command::anyNumber,
            .summary = CardsScanCommand::tr("Cut the cards out of photos, scans or PDFs, and read them."),
            .details = CardsScanCommand::tr(
                "Each card becomes an upright picture in the folder, and a row of its cards.csv, to complete and "
                "import. The library is not changed. A folder stands for the pictures and PDFs in it."),
            .options = {{"output", CardsScanCommand::tr("FOLDER"),
                         CardsScanCommand::tr("Where the pictures and the list go."), "o"},
                        {"layout", "FILE",
                         CardsScanCommand::tr("Where each value stands on a card. Without it, nothing is read.")},
                        {"printed-in", "it|en", CardsScanCommand::tr("The language of the cards. The default is it.")},
                        {"kind", name, CardsScanCommand::tr("Write this kind in every row.")},
                        {"race", name, CardsScanCommand::tr("Write this race in every row.")},
                        {"terrain", name, CardsScanCommand::tr("Write this terrain in every row.")},
                        {"set", name, CardsScanCommand::tr("Write this set in every row.")}},
            .run = runCardsScan};
}

} // namespace everzone::cli
