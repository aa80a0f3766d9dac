#include "app/gui/cards/browser/card_browser.h"
#include "app/gui/cards/browser/shared_index.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/library_files.h"
#include "core/cards/card_edits.h"
#include "core/exchange/card_export.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/card_lists/card_list.h"
#include "core/search/query_parser.h"
#include "tests/bench/bench.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStandardPaths>
#include <QStringListModel>
#include <QTemporaryDir>

#include <ctime>
#include <limits>

namespace everzone::bench {
namespace {

const QStringList queries{"fante orbitale",
                          "zzz",
                          "when activated draw a card",
                          "race:slurr attack>=3 -terrain:sea (kind:unit or kind:leader)",
                          "text:\"pesca una\" owned=0 set:wave",
                          "alfa or bravo or carta or delta or eco"};

template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    return *std::move(result);
}

void must(const Status& status)
{
    if (!status)
        qFatal("%s", qPrintable(status.error().text()));
}

/// The starter cards over and over, with names of their own, flavour in both languages and an ability on each third.
Catalogue manyCards(int count)
{
    const std::vector<Card> starter = must(readCardList(must(readFile(":/starter/cards.csv")), "cards.csv"));
    QRandomGenerator random(1);
    std::vector<Card> cards;
    for (int number = 0; number < count; ++number) {
        Card& card = cards.emplace_back(starter[random() % starter.size()]);
        const LocalText& other = starter[random() % starter.size()].name;
        card.code = "W-" + QString::number(number).rightJustified(6, u'0');
        card.name = {fill("%1 %2 %3", card.name.it, other.it.section(u' ', -1), number % 100),
                     fill("%1 %2 %3", other.en.section(u' ', 0, 0), card.name.en, number % 100)};
        card.flavour = {fill("%1 (%2)", card.flavour.it, number), fill("%1 (%2)", card.flavour.en, number)};
        card.set = fill("Wave %1", number / 300);
        card.owned = int(random() % 4);
        if (number % 3 == 0)
            card.text = {fill("Quando si attiva, pesca una carta per ogni %1 in gioco.", other.it),
                         fill("When activated, draw a card for each %1 in play.", other.en)};
    }
    return Catalogue(std::move(cards));
}

/// Every state of the search box as each query is typed, and the empty box after it.
QStringList keystrokes()
{
    QStringList texts;
    for (const QString& query : queries) {
        for (qsizetype length = 1; length <= query.size(); ++length)
            texts << query.left(length);
        texts << QString();
    }
    return texts;
}

/// On a busy machine the processor time says more than the time that passed.
void reportTimes(const QString& what, int repeats, const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    report(what, medianMilliseconds(repeats, work), "ms");
    report(what + ", processor time", 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC / repeats, "ms");
}

/// Goes through the texts three times, and takes each one's best.
void reportKeystrokes(const QString& what, const QStringList& texts, const std::function<void(const QString&)>& search)
{
    std::vector<double> times(texts.size(), std::numeric_limits<double>::max());
    for (int round = 0; round < 3; ++round) {
        for (qsizetype at = 0; at < texts.size(); ++at)
            times[at] = std::min(times[at], medianMilliseconds(1, [&] { search(texts[at]); }));
    }
    const QString slowest = texts[std::ranges::max_element(times) - times.begin()];
    std::ranges::sort(times);
    report(what + ", median", times[times.size() / 2], "ms");
    report(what + ", slowest", times.back(), fill("ms, for '%1'", slowest));
}

void measureImport(const QString& list, const QString& libraryPath, int repeats)
{
    reportTimes("import", repeats, [&] {
        QFile::remove(libraryPath);
        QDir(backupFolderOf(libraryPath)).removeRecursively();
        const auto library = must(Library::open(libraryPath, Library::Contents::Empty));
        const ImportPlan plan = must(planImport(must(readFile(list)), must(library->catalogue())));
        must(plan.check());
        must(library->backUpBeforeImport());
        must(library->apply({.cards = plan.edits}));
    });
    const QString shell = QStandardPaths::findExecutable("sqlite3");
    if (shell.isEmpty())
        return;
    report(
        "baseline: sqlite3 .import",
        medianMilliseconds(
            repeats,
            [&] {
                QFile::remove(list + ".db");
                QProcess::execute(shell, {list + ".db", ".mode csv", ".separator ;", fill(".import '%1' cards", list)});
            }),
        "ms");
}

void measureProxyModel(const Catalogue& catalogue)
{
    QStringList rows;
    for (const Card* card : catalogue.cards())
        rows << QStringList{card->name.it, card->name.en, card->text.it, card->text.en}.join(u' ');
    QStringListModel model(rows);
    QSortFilterProxyModel proxy;
    proxy.setSourceModel(&model);
    proxy.setFilterCaseSensitivity(Qt::CaseInsensitive);
    proxy.sort(0);
    reportKeystrokes("baseline: QSortFilterProxyModel keystroke", {"f", "fa", "fan", "fant", "fante", ""},
                     [&](const QString& text) {
                         proxy.setFilterFixedString(text);
                         std::ignore = proxy.rowCount();
                     });
}

void measureWindow(const QString& libraryPath)
{
    applyTheme(Theme::Dark);
    const auto workspace = must(Workspace::open(libraryPath));
    // Or the keystrokes would be timed on an empty grid, while the index is made in the background.
    SharedIndex::of(*workspace).setMostCardsAtOnce(workspace->catalogue().size());
    CardBrowser browser(*workspace, CardBrowser::Layout::Full);
    browser.resize(860, 620);
    browser.show();
    QVariantMap byName = browser.saveState();
    byName["order"] = "name_en";
    browser.restoreState(byName);
    QCoreApplication::processEvents();
    reportKeystrokes("keystroke to sorted rows", keystrokes(), [&](const QString& text) { browser.setSearch(text); });

    auto* grid = browser.findChild<QAbstractItemView*>("cardGrid");
    for (const int step : {30, 120}) {
        constexpr int frames = 200;
        const double all = medianMilliseconds(1, [&] {
            for (int frame = 0; frame < frames; ++frame) {
                grid->verticalScrollBar()->setValue(grid->verticalScrollBar()->value() + step);
                grid->viewport()->repaint();
            }
        });
        report(fill("grid scrolling through new faces, %1 px a frame", step), frames * 1000 / all, "frames/s");
    }
    browser.setView(CardBrowser::View::Table);
    reportKeystrokes("the same keystrokes in the table", keystrokes(),
                     [&](const QString& text) { browser.setSearch(text); });
    report(
        "edit one card: stored, indexed and listed",
        medianMilliseconds(9, [&] { workspace->apply("Edit", {.cards = addOwnedCopies({browser.currentCard()}, 1)}); }),
        "ms");
}

void reportResidentMemory(const QString& what)
{
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        report(what, QRegularExpression(R"(VmRSS:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024,
               "MB");
}

/// In a process of its own, so that it starts cold and its memory holds nothing else.
void measureOpening(const QString& libraryPath)
{
    reportResidentMemory("memory before opening");
    Catalogue catalogue;
    std::unique_ptr<Library> library;
    reportTimes("open the library", 1, [&] {
        library = must(Library::open(libraryPath));
        catalogue = must(library->catalogue());
    });
    CardIndex index;
    reportTimes("index it, and sort by name", 1, [&] {
        index.update(catalogue);
        index.find({}, {Field::NameEn});
    });
    for (const QString& text : keystrokes())
        index.find(parseQuery(text).query, {Field::NameEn});
    reportResidentMemory("memory after searching");
}

/// `cards [COUNT...]`; the part that runs in its own process is `cards LIBRARY`.
void runCards(const QStringList& arguments)
{
    if (QFile::exists(arguments.value(0)))
        return measureOpening(arguments.first());
    for (const QString& size : arguments.isEmpty() ? QStringList{"30000", "300000"} : arguments) {
        const QTemporaryDir folder;
        const QString list = folder.filePath("cards.csv");
        const QString library = folder.filePath("library.db");
        const Catalogue catalogue = manyCards(size.toInt());
        must(exportCards(list, catalogue.cards(), catalogue));
        report(fill("%1 cards, as CSV", size), double(QFile(list).size()) / 1e6, "MB");
        measureImport(list, library, catalogue.size() > 100'000 ? 1 : 3);
        QProcess::execute(QCoreApplication::applicationFilePath(), {"cards", library});
        measureWindow(library);
        measureProxyModel(catalogue);
    }
}

} // namespace

EVERZONE_BENCHMARK("cards", runCards)

} // namespace everzone::bench
