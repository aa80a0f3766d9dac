#include "app/render/documents/event_documents.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/deck_lists/deck_text.h"
#include "core/exchange/list_intake.h"
#include "database/event_store.h"
#include "database/library.h"
#include "tests/bench/bench.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace everzone::bench {
namespace {

constexpr int listCount = 500;

/// The starter decks in turn: exported, typed by name alone, and as codes. Every tenth list has a misspelt card.
void writeLists(const QString& folder, const QList<Deck>& decks, const Catalogue& catalogue)
{
    static const QRegularExpression code(R"( \[.*\])");
    for (int number = 0; number < listCount; ++number) {
        const LanguageScope scope(number % 2 == 0 ? Language::Italian : Language::English);
        Deck deck = decks[number % decks.size()];
        if (number % 10 == 0)
            deck.lines.append({{}, 2, "Fante orbtale"});
        const Handout handout = handoutOf(deck, catalogue);
        const QStringList forms{deckText(handout), deckText(handout).remove(code), handout.code};
        if (!writeFile(fill("%1/Player %2.txt", folder, number), forms[number % forms.size()].toUtf8()))
            qFatal("A list could not be written");
    }
}

void events(const QStringList& /*arguments*/)
{
    const QTemporaryDir home;
    const QTemporaryDir folder;
    const auto library = *Library::open(home.filePath("library.db"));
    const Catalogue catalogue = *library->catalogue();
    writeLists(folder.path(), *library->decks(), catalogue);

    Progress progress;
    Roster roster;
    const auto check = [&] { roster = rosterOf(*listsFromFiles({folder.path()}, catalogue, progress), {}); };
    report("Read and check 500 lists", medianMilliseconds(5, check), "ms");
    report("Legal among them", static_cast<double>(std::ranges::count(roster, Verdict::Legal, &RosterEntry::verdict)),
           "lists");

    const Tournament tournament{newId(), "Benchmark Open", QDate::currentDate()};
    Change change{.tournaments = {{{}, tournament}}};
    for (RosterEntry entry : std::as_const(roster)) {
        entry.list.id = newId();
        entry.list.tournamentId = tournament.id;
        change.registrations.append({{}, entry.list});
    }
    const auto store = [&] {
        if (!library->apply(change))
            qFatal("The event could not be stored");
    };
    report("Store them", medianMilliseconds(1, store), "ms");
    const auto reopen = [&] { roster = rosterOf(*loadRegistrations(library->connection(), tournament.id), {}); };
    report("Load and check them again", medianMilliseconds(5, reopen), "ms");
    const auto print = [&] { pdfOf(eventSheets(tournament, roster, Paper::A4, progress), progress); };
    report("500 sheets as one PDF", medianMilliseconds(1, print), "ms");
}

} // namespace

EVERZONE_BENCHMARK("events", events)

} // namespace everzone::bench
