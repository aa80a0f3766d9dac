#include "app/gui/events/event_outputs.h"

#include "app/gui/events/event_commands.h"
#include "app/gui/events/event_desk.h"
#include "app/gui/export/document_dialog.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/documents/event_documents.h"
#include "app/render/events/round_documents.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/events/event_tables.h"
#include "core/exchange/output_file.h"
#include "core/exchange/tables/csv_writer.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace everzone {
namespace {

/// Every action keeps a copy.
struct EventOutputs {
    Q_DECLARE_TR_FUNCTIONS(EventOutputs)

public:
    QWidget* page;
    Workspace& workspace;
    const EventDesk& desk;

    bool hasRounds() const { return !desk.competition().rounds.isEmpty(); }
    bool hasReadableLists() const { return std::ranges::any_of(desk.inHand().lists, &Registration::isReadable); }

    void addPrinting(EventCommands& commands, const std::function<int()>& shownRound) const
    {
        const auto forRounds = [*this] { return hasRounds(); };
        const auto addOfRound = [&](const QString& name, const QString& title, auto make) {
            commands.add(name, title + "…", "print", {}, forRounds, [=, *this] {
                showDocumentDialog(page, workspace, title,
                                   [make, event = desk.inHand(), round = shownRound()](Paper paper, Progress&) {
                                       return make(event, round, paper);
                                   });
            });
        };
        addOfRound("printByName", tr("Pairings by name"), pairingsByName);
        addOfRound("printByTable", tr("Pairings by table"), pairingsByTable);
        addOfRound("printSlips", tr("Result slips"), resultSlips);
        addOfRound("printStandings", tr("Standings"),
                   [](const events::Event& event, int, Paper paper) { return standingsDocument(event, paper); });

        const auto addOfLists = [&](const QString& name, const QString& text, const QString& title, auto make) {
            const auto show = [=, *this] {
                showDocumentDialog(
                    page, workspace, title,
                    [make, tournament = *desk.current(), roster = desk.roster()](Paper paper, Progress& progress) {
                        return make(tournament, roster, paper, progress);
                    });
            };
            return commands.add(
                name, text, "list", {}, [*this] { return hasReadableLists(); }, show);
        };
        addOfLists("printSheets", tr("All registration sheets…"), tr("Registration sheets"), eventSheets);
        addOfLists("printDeckCheck", tr("Deck-check list…"), tr("Deck-check list"), deckCheckList)
            ->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        commands.addMenu(
            "printLists", tr("Print"), "print",
            {"printByName", "printByTable", "printSlips", "printStandings", {}, "printSheets", "printDeckCheck"});
    }

    void addExports(EventCommands& commands) const
    {
        const auto forRounds = [*this] { return hasRounds(); };
        const auto forLists = [*this] { return hasReadableLists(); };
        commands.add("exportStandings", tr("Standings as CSV…"), "export", {}, forRounds,
                     [*this] { saveCsv(tr("Standings"), standingsRows(desk.inHand())); });
        commands.add("exportResults", tr("Results as CSV…"), "export", {}, forRounds,
                     [*this] { saveCsv(tr("Results"), resultRows(desk.inHand())); });
        commands.add("exportCards", tr("Lists as CSV…"), "export", {}, forLists,
                     [*this] { saveCsv(tr("Lists"), listRows(desk.inHand())); });
        commands.add(
            "exportRoster", tr("Roster as CSV…"), "export", {}, [*this] { return !desk.roster().isEmpty(); },
            [*this] { saveCsv(tr("Roster"), rosterRows(desk.roster())); });
        commands.add("exportBreakdown", tr("Breakdown as CSV…"), "chart", {}, forLists,
                     [*this] { saveCsv(tr("Breakdown"), breakdownRows(desk.roster())); });
        commands.add("listsToShelf", tr("Lists to the shelf"), "decks", {}, forLists, [*this] { shelveLists(); });
        commands.add("listsToLab", tr("Lists to the Lab"), "lab", {}, forLists, [*this] {
            workspace.navigator().go({.place = Destination::Place::Lab, .tournamentId = desk.current()->id});
        });
        commands.addMenu("exportLists", tr("Export"), "export",
                         {"exportStandings",
                          "exportResults",
                          "exportCards",
                          "exportRoster",
                          "exportBreakdown",
                          {},
                          "listsToShelf",
                          "listsToLab"});
    }

    void saveCsv(const QString& title, const QList<QStringList>& rows) const
    {
        const QString path =
            askSaveFile(page, title, fill("%1 - %2.csv", title, desk.current()->name), tr("CSV files") + " (*.csv)");
        if (!path.isEmpty() && workspace.check(refuseLibraryFile(path, workspace.library().path())) &&
            workspace.check(writeFile(path, csvBytes(rows))))
            workspace.notify(fill(tr("Saved “%1”."), QFileInfo(path).fileName()));
    }

    void shelveLists() const
    {
        Change change;
        for (const Deck& deck : decksForShelf(desk.inHand(), workspace.decks(), workspace.formats(), newId))
            change.decks.append({std::nullopt, deck});
        const int count = static_cast<int>(change.decks.size());
        if (count == 0)
            workspace.notify(tr("These lists are on the shelf already."));
        else if (workspace.applyLarge(page, tr("Lists to the shelf"), std::move(change)))
            workspace.notify(tr("Put %n deck(s) on the shelf.", nullptr, count), true);
    }
};

} // namespace

void addOutputCommands(EventCommands& commands, QWidget* page, Workspace& workspace, const EventDesk& desk,
                       const std::function<int()>& shownRound)
{
    const EventOutputs outputs{page, workspace, desk};
    outputs.addPrinting(commands, shownRound);
    outputs.addExports(commands);
}

} // namespace everzone
