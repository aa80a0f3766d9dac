#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/document_options.h"
#include "app/cli/events/event_answers.h"
#include "app/cli/events/event_argument.h"
#include "app/cli/events/event_commands.h"
#include "app/render/documents/event_documents.h"
#include "app/render/events/round_documents.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/events/event_tables.h"
#include "core/exchange/output_file.h"
#include "core/exchange/tables/csv_writer.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct EventOutput {
    Q_DECLARE_TR_FUNCTIONS(EventOutput)
};

/// What `event export` makes its file of.
struct EventPapers {
    const Context& context;
    const events::Event& event;
    Paper paper;

    Roster roster() const { return rosterOf(event.lists, event.tournament.format); }

    static Result<QByteArray> bytesOf(const Document& document)
    {
        Progress progress;
        return pdfOf(document, progress);
    }

    Result<QByteArray> ofRound(Document (*make)(const events::Event&, int, Paper)) const
    {
        const auto round = roundArgument(context, event.competition);
        RETURN_IF_ERROR(round);
        return bytesOf(make(event, *round, paper));
    }

    Result<QByteArray> ofLists(Document (*make)(const Tournament&, const Roster&, Paper, Progress&)) const
    {
        if (std::ranges::none_of(event.lists, &Registration::isReadable))
            return Error{"no-lists", EventOutput::tr("This event has no lists.")};
        Progress progress;
        return bytesOf(make(event.tournament, roster(), paper, progress));
    }
};

struct EventFileKind {
    QString id;
    QString suffix;
    Result<QByteArray> (*make)(const EventPapers&);
    bool isOfOneRound = false;
};

QList<EventFileKind> eventFileKinds()
{
    using Papers = const EventPapers&;
    using Bytes = Result<QByteArray>;
    return {{"standings", "csv", [](Papers of) -> Bytes { return csvBytes(standingsRows(of.event)); }},
            {"results", "csv", [](Papers of) -> Bytes { return csvBytes(resultRows(of.event)); }},
            {"lists", "csv", [](Papers of) -> Bytes { return csvBytes(listRows(of.event)); }},
            {"roster", "csv", [](Papers of) -> Bytes { return csvBytes(rosterRows(of.roster())); }},
            {"breakdown", "csv", [](Papers of) -> Bytes { return csvBytes(breakdownRows(of.roster())); }},
            {"standings", "pdf", [](Papers of) { return EventPapers::bytesOf(standingsDocument(of.event, of.paper)); }},
            {"pairings", "pdf", [](Papers of) { return of.ofRound(pairingsByTable); }, true},
            {"pairings-by-name", "pdf", [](Papers of) { return of.ofRound(pairingsByName); }, true},
            {"slips", "pdf", [](Papers of) { return of.ofRound(resultSlips); }, true},
            {"sheets", "pdf", [](Papers of) { return of.ofLists(eventSheets); }},
            {"deck-check", "pdf", [](Papers of) { return of.ofLists(deckCheckList); }}};
}

QString idsOfEventFiles(const QString& suffix)
{
    QStringList ids;
    for (const EventFileKind& kind : eventFileKinds()) {
        if (kind.suffix == suffix)
            ids += kind.id;
    }
    return ids.join(", ");
}

Result<EventFileKind> eventFileKindArgument(const Context& context)
{
    const QString id = context.has("as") ? context.value("as").toLower() : "standings";
    const QString suffix = context.has("output") ? QFileInfo(context.value("output")).suffix().toLower() : "csv";
    for (const EventFileKind& kind : eventFileKinds()) {
        if (kind.id == id && kind.suffix == suffix)
            return kind;
    }
    return Error{"bad-option",
                 fill(EventOutput::tr("With -o FILE.csv choose one of: %1. With -o FILE.pdf: %2."),
                      idsOfEventFiles("csv"), idsOfEventFiles("pdf")),
                 "--as"};
}

Result<Outcome> runEventExport(Context& context)
{
    const auto kind = eventFileKindArgument(context);
    RETURN_IF_ERROR(kind);
    if (context.has("round") && !kind->isOfOneRound)
        return Error{"bad-option", EventOutput::tr("This option goes with pairings and slips."), "--round"};
    const auto paper = paperArgument(context);
    RETURN_IF_ERROR(paper);
    const auto event = eventArgument(context);
    RETURN_IF_ERROR(event);
    const auto bytes = kind->make({context, *event, *paper});
    RETURN_IF_ERROR(bytes);
    const QString path = context.value("output");
    if (!path.isEmpty()) {
        RETURN_IF_ERROR(refuseLibraryFile(path, context.libraryPath()));
        RETURN_IF_ERROR(writeFile(path, *bytes));
    }
    if (context.wantsJson())
        context.printJson(path.isEmpty() ? QJsonObject{{"text", QString::fromUtf8(*bytes)}}
                                         : QJsonObject{{"file", path}});
    else if (path.isEmpty())
        context.printBytes(*bytes);
    else
        context.print(fill(EventOutput::tr("Saved “%1”."), path));
    return Outcome::Done;
}

Result<Outcome> runEventStandings(Context& context)
{
    const auto event = eventArgument(context);
    RETURN_IF_ERROR(event);
    const auto round =
        context.has("round") ? roundArgument(context, event->competition) : event->competition.roundCount();
    RETURN_IF_ERROR(round);
    return answerWithStandings(context, event->competition, *round);
}

Result<Outcome> runEventShelve(Context& context)
{
    const auto event = eventArgument(context);
    RETURN_IF_ERROR(event);
    Library& library = **context.library();
    const auto shelf = library.decks();
    RETURN_IF_ERROR(shelf);
    const auto formats = library.formats();
    RETURN_IF_ERROR(formats);
    Change change;
    QStringList names;
    for (const Deck& deck : decksForShelf(*event, *shelf, *formats, newId)) {
        change.decks.append({{}, deck});
        names += deck.name;
    }
    RETURN_IF_ERROR(library.apply(change));
    if (context.wantsJson())
        context.printJson(QJsonArray::fromStringList(names));
    else if (names.isEmpty())
        context.print(EventOutput::tr("The event has no list that isn't among your decks already."));
    else
        context.print(EventOutput::tr("Added %n deck(s):", nullptr, static_cast<int>(names.size())) + "\n  " +
                      names.join("\n  "));
    return Outcome::Done;
}

} // namespace

QList<Command> eventOutputCommands()
{
    const QList<Option> exportOptions{
        {"as", "KIND",
         fill(EventOutput::tr("As CSV: %1. As PDF: %2. Default: standings."), idsOfEventFiles("csv"),
              idsOfEventFiles("pdf"))},
        {"output", "FILE",
         EventOutput::tr("The file to write, ending in .csv or .pdf. Default: CSV on standard output."), "o"},
        {"round", "N", EventOutput::tr("The round of pairings and slips. Default: the last one paired.")},
        paperOption()};
    return {{"event standings",
             "EVENT",
             1,
             1,
             EventOutput::tr("Show the standings."),
             EventOutput::tr("A win gives 3 points and a draw 1. Ties are broken by the opponents' match-win rate, and "
                             "then by that of their opponents. The players of the top cut come first."),
             {{"round", "N", EventOutput::tr("As they were after this round.")}},
             runEventStandings},
            {"event export",
             "EVENT",
             1,
             1,
             EventOutput::tr("Save standings, pairings or lists as CSV or PDF."),
             {},
             exportOptions,
             runEventExport},
            {"event shelve",
             "EVENT",
             1,
             1,
             EventOutput::tr("Add an event's lists to the library's decks."),
             {},
             {},
             runEventShelve}};
}

} // namespace everzone::cli
