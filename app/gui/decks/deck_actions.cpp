#include "app/gui/decks/deck_actions.h"

#include "app/gui/decks/formats/formats_dialog.h"
#include "app/gui/decks/shelf/new_deck_dialog.h"
#include "app/gui/export/export_dialog.h"
#include "app/gui/lab/advice_dialog.h"
#include "app/gui/widgets/ask_name.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/fill.h"
#include "core/decks/deck_import.h"
#include "core/exchange/deck_file.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace everzone {
namespace {

/// All of the files' decks, or the first refusal.
Result<QList<Deck>> readDecks(const QStringList& paths, const Catalogue& catalogue, const QList<Format>& formats,
                              Progress& progress)
{
    QList<Deck> decks;
    progress.total = paths.size();
    for (; progress.done < paths.size() && !progress.cancelled; ++progress.done) {
        const QString path = QDir::toNativeSeparators(paths[progress.done]);
        const Result<Deck> read = scan::readAnyDeckFile(path, catalogue);
        RETURN_IF_ERROR(read);
        const Result<Deck> deck = deckToImport(*read, catalogue, formats);
        if (!deck)
            return deck.error().within(path);
        decks << *deck;
    }
    return decks;
}

} // namespace

DeckActions::DeckActions(QWidget* page, Workspace& workspace) : QObject(page), m_page(page), m_workspace(workspace)
{
    create = makeAction(page, "new-deck", tr("New deck…"), "add", QKeySequence::New, [this] { createDeck(); });
    importFiles = makeAction(page, "import-decks", tr("Import…"), "import", Qt::CTRL | Qt::Key_I, [this] {
        importPaths(askOpenFiles(m_page, tr("Import decks"),
                                 tr("Decks (*.txt *.json *.md *.cod *.csv *.xlsx *.ods *.dec *.pdf *.png *.jpg *.jpeg "
                                    "*.webp *.heic);;All files (*)")));
    });
    paste = makeAction(page, "paste-deck", tr("Paste a list or code"), "paste", QKeySequence::Paste, [this] {
        const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
        if (contents && canImport(*contents))
            import(*contents);
        else
            m_workspace.notify(tr("Copy a deck list or a deck code first, then paste it here."));
    });
    editFormats = makeAction(page, "edit-formats", tr("Formats…"), "settings", {}, [this] {
        const Deck* deck = m_workspace.deck(m_deckId);
        FormatsDialog(m_page, m_workspace, deck ? deck->format : QString()).exec();
    });
    rename = onDeck("rename-deck", tr("Rename…"), "edit", Qt::Key_F2, [this](const Deck& deck) { renameDeck(deck); });
    duplicate = onDeck("duplicate-deck", tr("Duplicate"), "copy", Qt::CTRL | Qt::Key_D, [this](const Deck& deck) {
        if (const qint64 id = m_workspace.addDeck(fill(tr("Duplicate %1"), deck.name), deck))
            emit deckMade(id);
    });
    remove = onDeck("delete-deck", tr("Delete the deck"), "delete", {}, [this](const Deck& deck) { removeDeck(deck); });
    exportDeck = onDeck("export-deck", tr("Export…"), "export", Qt::CTRL | Qt::Key_E,
                        [this](const Deck& deck) { showExportDialog(m_page, m_workspace, deck); });
    makeTestingActions();
}

void DeckActions::makeTestingActions()
{
    const auto goingTo = [this](Destination::Place place) {
        return [this, place](const Deck& deck) { m_workspace.navigator().go({place, deck.id}); };
    };
    goldfish = onDeck("goldfish-deck", tr("Play a goldfish match"), "goldfish", Qt::CTRL | Qt::Key_G,
                      goingTo(Destination::Place::Goldfish));
    goldfish->setIconText(tr("Goldfish"));
    manyGoldfish = onDeck("goldfish-report", tr("Run many goldfish matches"), "chart", Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                          goingTo(Destination::Place::GoldfishReport));
    manyGoldfish->setIconText(tr("Many matches"));
    play = onDeck("play-deck", tr("Play against a bot…"), "play", {}, goingTo(Destination::Place::Play));
    advice = onDeck("deck-advice", tr("Advice…"), "hint", {},
                    [this](const Deck& deck) { showAdvice(m_page, m_workspace, deck.id); });
    bestDeck =
        onDeck("deck-best", tr("Find the best deck"), "magic", Qt::Key_F7, goingTo(Destination::Place::BestDeck));
    bestReply = onDeck("deck-best-reply", tr("What beats this deck?"), "defence", Qt::Key_F8,
                       goingTo(Destination::Place::BestReply));
    bestReply->setIconText(tr("What beats it?"));
}

QAction* DeckActions::onDeck(const QString& name, const QString& text, const QString& iconName,
                             const QKeySequence& shortcut, const DeckUse& use)
{
    QAction* action = makeAction(m_page, name, text, iconName, shortcut, [this, use] {
        // A copy, since the library may change while the action runs.
        if (const Deck* deck = m_workspace.deck(m_deckId))
            use(Deck(*deck));
    });
    m_needingDeck << action;
    return action;
}

void DeckActions::setDeck(qint64 id)
{
    m_deckId = id;
    for (QAction* action : std::as_const(m_needingDeck))
        action->setEnabled(id != 0);
}

void DeckActions::createDeck()
{
    NewDeckDialog dialog(m_page, m_workspace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const qint64 id = m_workspace.addDeck(tr("New deck"), dialog.deck()))
        emit deckMade(id);
}

void DeckActions::renameDeck(const Deck& deck)
{
    const QString name = askName(m_page, tr("Rename the deck"), tr("New name:"), deck.name).value_or(QString());
    const Deck* present = m_workspace.deck(deck.id);
    if (!present || name.isEmpty() || name == present->name)
        return;
    Deck renamed = *present;
    renamed.name = name;
    m_workspace.saveDeck(tr("Rename the deck"), renamed);
}

void DeckActions::removeDeck(const Deck& deck)
{
    if (m_workspace.apply(fill(tr("Delete %1"), deck.name), {.decks = {{deck, std::nullopt}}}))
        m_workspace.notify(fill(tr("Deleted “%1”."), deck.name), true);
}

bool DeckActions::canImport(const QMimeData& contents)
{
    return !localPathsIn(contents).isEmpty() || !contents.text().trimmed().isEmpty();
}

void DeckActions::import(const QMimeData& contents)
{
    if (const QStringList paths = localPathsIn(contents); !paths.isEmpty()) {
        importPaths(paths);
        return;
    }
    const Result<Deck> read = readDeck(contents.text().toUtf8(), m_workspace.catalogue());
    const Result<Deck> deck = read ? deckToImport(*read, m_workspace.catalogue(), m_workspace.formats()) : read;
    if (deck)
        store({*deck});
    else
        m_workspace.check(deck.error().within(tr("Pasted text")));
}

void DeckActions::importPaths(const QStringList& paths)
{
    Result<QList<Deck>> decks = QList<Deck>();
    const auto read = [&, catalogue = m_workspace.catalogue(), formats = m_workspace.formats()](Progress& progress) {
        decks = readDecks(paths, catalogue, formats, progress);
    };
    if (paths.isEmpty() || !runWithProgress(m_page, tr("Reading decks…"), read))
        return;
    if (decks)
        store(*decks);
    else
        m_workspace.check(decks.error());
}

void DeckActions::store(const QList<Deck>& decks)
{
    QList<Deck> all = m_workspace.decks();
    Change change;
    for (Deck deck : decks) {
        deck.id = newId();
        deck.name = freeDeckName(deck.name, all);
        all << deck;
        change.decks.append({std::nullopt, deck});
    }
    const int count = int(decks.size());
    if (!m_workspace.applyLarge(m_page, tr("Import %n deck(s)", nullptr, count), change,
                                Workspace::Backup::BeforeImport))
        return;
    if (count == 1)
        emit deckMade(all.last().id);
    m_workspace.notify(
        count == 1 ? fill(tr("Imported “%1”."), all.last().name) : tr("Imported %n deck(s).", nullptr, count), true);
}

} // namespace everzone
