#include "app/gui/decks/parts/open_deck.h"
#include "app/gui/shell/main_window.h"
#include "core/base/fill.h"
#include "core/decks/completion.h"
#include "database/version_store.h"
#include "tests/bench/bench.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QTemporaryDir>

namespace everzone::bench {
namespace {

constexpr int shelfDecks = 2000;

/// Copies of the starter decks and cards, up to those numbers.
void fillLibrary(const QString& path, int cardCount)
{
    const std::unique_ptr<Library> library = *Library::open(path);
    const QList<Deck> starters = *library->decks();
    const Catalogue catalogue = *library->catalogue();
    Change change;
    for (qsizetype number = starters.size(); number < shelfDecks; ++number) {
        Deck deck = starters[number % starters.size()];
        deck.id = newId();
        deck.name = fill("%1 %2", deck.name, number);
        deck.tags = QStringList{fill("tag %1", number % 20)};
        change.decks.append({std::nullopt, deck});
    }
    for (int number = catalogue.size(); number < cardCount; ++number) {
        Card card = *catalogue.cards()[number % catalogue.size()];
        card.code = fill("X-%1", number);
        card.name = {fill("%1 %2", card.name.it, number), fill("%1 %2", card.name.en, number)};
        change.cards.append({std::nullopt, card});
    }
    require(library->apply(change));
}

/// Until the window has been laid out and painted.
void settle()
{
    QApplication::sendPostedEvents();
    QApplication::processEvents();
}

void timeEdits(MainWindow& window)
{
    OpenDeck& deck = *window.findChild<OpenDeck*>();
    const DeckLine line = linesOfKind(deck.deck().lines, Kind::Unit, deck.catalogue()).first();
    int copies = -1;
    const auto edit = [&] {
        deck.change({line}, copies = -copies, DeckPart::Main);
        settle();
    };
    for (const char* tool : {"pool", "armies", "odds", "hand", "missing", "history"}) {
        window.findChild<QAction*>(QString("deck-tool-") + tool)->trigger();
        settle();
        report(fill("Edit a deck: stored, judged and painted (%1 tab)", QString(tool)), medianMilliseconds(40, edit),
               "ms");
    }
    Connection& connection = window.workspace().library().connection();
    std::ignore = connection.write([&]() -> Status {
        Deck edited = deck.deck();
        for (int version = 0; version < 5000; ++version) {
            changeCopies(edited.lines, line, version % 2 == 0 ? 1 : -1);
            RETURN_IF_ERROR(closeVersion(connection, edited.id));
            RETURN_IF_ERROR(recordVersion(connection, edited));
        }
        return {};
    });
    report("Edit a deck of 5,000 versions (history tab)", medianMilliseconds(40, edit), "ms");
    report("Complete a deck from nothing",
           medianMilliseconds(5,
                              [&] {
                                  if (!completeDeck({}, deck.catalogue(), {}, {}))
                                      qFatal("The starter cards should complete a deck");
                              }),
           "ms");
}

/// `everzone-bench decks [CARDS]`
void benchmarkDecks(const QStringList& arguments)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("library.db");
    fillLibrary(path, arguments.value(0).toInt());
    applyTheme(Theme::Dark);
    std::unique_ptr<Workspace> workspace = *Workspace::open(path);
    report("Read 2,000 decks from the file", medianMilliseconds(5, [&] { std::ignore = workspace->library().decks(); }),
           "ms");

    MainWindow window(std::move(workspace));
    window.resize(1280, 720);
    window.show();
    settle();
    const auto go = [&](qint64 deckId) {
        window.workspace().navigator().go({Destination::Place::Decks, deckId});
        settle();
    };
    report("Open the shelf of 2,000 decks for the first time", medianMilliseconds(1, [&] { go(0); }), "ms");
    auto* search = window.findChild<QLineEdit*>("deck-search");
    report("Search the shelf by a card's name",
           medianMilliseconds(10,
                              [&] {
                                  search->setText(search->text() == "frigate" ? "larva" : "frigate");
                                  settle();
                              }),
           "ms");
    report("Open a deck for the first time", medianMilliseconds(1, [&] { go(window.workspace().decks().first().id); }),
           "ms");
    timeEdits(window);
}

} // namespace

EVERZONE_BENCHMARK("decks", benchmarkDecks)

} // namespace everzone::bench
