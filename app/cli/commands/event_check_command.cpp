#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/document_options.h"
#include "app/render/documents/event_documents.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/files.h"
#include "core/cards/card_words.h"
#include "core/exchange/output_file.h"
#include "core/exchange/tables/csv_writer.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

#include <algorithm>

namespace everzone::cli {
namespace {

struct EventCheckCommand {
    Q_DECLARE_TR_FUNCTIONS(EventCheckCommand)
};

QJsonArray rosterToJson(Roster roster)
{
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    std::ranges::sort(roster, {}, [](const RosterEntry& entry) { return entry.list.source; });
    QJsonArray rows;
    for (const RosterEntry& entry : std::as_const(roster)) {
        QJsonArray problems = problemsToJson(entry.legality);
        if (!entry.list.isReadable())
            problems.append(QJsonObject{{"id", "unreadable"}, {"message", entry.list.failure.shown()}});
        rows.append(QJsonObject{{"file", entry.list.source},
                                {"legal", entry.verdict == Verdict::Legal},
                                {"problems", problems},
                                {"player", entry.list.player},
                                {"race", textOrNull(idOf(entry.race))},
                                {"fingerprint", textOrNull(entry.fingerprint)},
                                {"repeated", entry.listNumber > 1}});
    }
    return rows;
}

/// A script sees a row for every file, even one that is nobody's list.
Roster rowsOf(const QList<Error>& refusals)
{
    Roster rows;
    for (const Error& refusal : refusals)
        rows.append({{.source = refusal.place, .failure = {refusal.message, refusal.message}}});
    return rows;
}

void printRoster(Context& context, const Roster& roster, const QList<Error>& refusals)
{
    QList<QStringList> rows;
    for (const RosterEntry& entry : roster) {
        rows.append(
            {entry.shownPlayer(), entry.raceName(), entry.fingerprint, nameOf(entry.verdict), entry.repeatNote()});
    }
    context.printTable(rows);
    for (const RosterEntry& entry : roster + rowsOf(refusals)) {
        if (entry.verdict != Verdict::Legal)
            context.print('\n' + entry.list.source + "\n  " + entry.reasons().join("\n  "));
    }
    context.print('\n' + summaryOf(roster));
}

Status saveDocuments(const Context& context, const Tournament& tournament, const Roster& roster, Paper paper)
{
    Progress progress;
    const QList<std::pair<QString, std::function<QByteArray()>>> documents{
        {"sheets", [&] { return pdfOf(eventSheets(tournament, roster, paper, progress), progress); }},
        {"deck-check", [&] { return pdfOf(deckCheckList(tournament, roster, paper, progress), progress); }},
        {"roster", [&] { return csvBytes(rosterRows(roster)); }},
        {"breakdown", [&] { return csvBytes(breakdownRows(roster)); }}};
    // Every path is tried first, so that a slip in the last doesn't leave the first ones written.
    for (const auto& [option, make] : documents) {
        const QString path = context.value(option);
        RETURN_IF_ERROR(refuseLibraryFile(path, context.libraryPath()));
        if (const QFileInfo file(path); context.has(option) && (file.isDir() || !file.dir().exists()))
            return Error{"bad-option", EventCheckCommand::tr("Name a file in a folder that exists."), "--" + option};
    }
    for (const auto& [option, make] : documents) {
        if (context.has(option))
            RETURN_IF_ERROR(writeFile(context.value(option), make()));
    }
    return {};
}

Result<Outcome> runEventCheck(Context& context)
{
    const QString folder = context.arguments().first();
    if (const QFileInfo info(folder); !info.isDir() || !info.isReadable())
        return Error{"folder-not-found", EventCheckCommand::tr("This is not a folder that can be read."), folder};
    const auto details = eventArguments(context);
    RETURN_IF_ERROR(details);
    const auto paper = paperArgument(context);
    RETURN_IF_ERROR(paper);
    const auto format = formatArgument(context);
    RETURN_IF_ERROR(format);
    const auto catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);

    Progress progress;
    const auto read = scan::readLists({folder}, *catalogue, progress);
    RETURN_IF_ERROR(read);
    const Roster roster = rosterOf(read->lists, *format);
    RETURN_IF_ERROR(saveDocuments(context, {0, details->event, details->date, *format}, roster, *paper));
    if (context.wantsJson())
        context.printJson(rosterToJson(roster + rowsOf(read->refusals)));
    else
        printRoster(context, roster, read->refusals);
    const bool allAreLegal = std::ranges::count(roster, Verdict::Legal, &RosterEntry::verdict) == roster.size();
    return allAreLegal && read->refusals.isEmpty() ? Outcome::Done : Outcome::Illegal;
}

} // namespace

Command eventCheckCommand()
{
    const QList<Option> options{
        formatOption(),
        {"sheets", "FILE", EventCheckCommand::tr("Save every registration sheet in one PDF, in order of player.")},
        {"deck-check", "FILE", EventCheckCommand::tr("Save the judges' deck-check list as a PDF.")},
        {"roster", "FILE", EventCheckCommand::tr("Save the roster as CSV.")},
        {"breakdown", "FILE", EventCheckCommand::tr("Save the breakdown by race and leader as CSV.")}};
    return {.name = "event check",
            .arguments = "FOLDER",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = EventCheckCommand::tr("Check every deck list in a folder."),
            .details = EventCheckCommand::tr(
                "Each file is one player's list, in any form that “deck import” reads. The player is the one named on "
                "a line “Player: …”, else the file's name. The library is not changed.\n\nThe exit status is 0 if "
                "every list is legal, and 1 if any is illegal or can't be read."),
            .options = options + documentOptions(),
            .run = runEventCheck};
}

} // namespace everzone::cli
