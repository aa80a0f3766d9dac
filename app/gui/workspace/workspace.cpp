#include "app/gui/workspace/workspace.h"

#include "app/gui/workspace/background.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/working_copy.h"
#include "database/connection.h"
#include "database/errors.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QTimer>
#include <QUndoStack>

#include <algorithm>

namespace everzone {
namespace {

constexpr int outsideCheckMilliseconds = 1000;
constexpr int mergeMilliseconds = 2000;
/// More edits than this take longer than the window may stand still.
constexpr qsizetype editsStoredAtOnce = 2000;
constexpr qsizetype listsStoredAtOnce = 200;

/// Lets the earlier edit end where the later one does, if the later one takes up the same single value.
template <typename T>
bool continueEdit(QList<Edit<T>>& earlier, const QList<Edit<T>>& later, bool (*isSame)(const T&, const T&))
{
    if (earlier.size() != 1 || later.size() != 1 || !earlier[0].after || !later[0].before || !later[0].after ||
        !isSame(*earlier[0].after, *later[0].before))
        return false;
    earlier[0].after = later[0].after;
    return true;
}

bool isOneEdit(const Change& change)
{
    return change.cards.size() + change.decks.size() == 1 && change.sets.isEmpty() && change.formats.isEmpty() &&
           change.settings.isEmpty() && change.pictures.isEmpty();
}

} // namespace

struct Workspace::Private {
    std::unique_ptr<Library> library;
    WorkingCopy copy;
    /// Views hold the addresses of its cards until they have heard of the reload that replaced it.
    Catalogue retired;
    QUndoStack undoStack;
    Navigator navigator;
    std::unique_ptr<FaceCache> faces;
    bool isStoring = false;
    bool isStale = false;
    /// While set, the undo stack moves without touching the library.
    bool movesStackOnly = false;
    QString lastErrorId;
};

class Workspace::ChangeCommand : public QUndoCommand {
public:
    ChangeCommand(Workspace& workspace, const QString& text, Change change, QString mergeKey)
        : QUndoCommand(text.simplified()),
          m_workspace(workspace),
          m_change(std::move(change)),
          m_mergeKey(std::move(mergeKey))
    {
        m_age.start();
    }

    void undo() override { step(m_change.inverse(), &QUndoStack::redo); }
    void redo() override { step(m_change, &QUndoStack::undo); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& later = *static_cast<const ChangeCommand*>(command);
        if (later.m_mergeKey != m_mergeKey || m_age.hasExpired(mergeMilliseconds) || !isOneEdit(m_change) ||
            !isOneEdit(later.m_change))
            return false;
        if (!continueEdit<Card>(m_change.cards, later.m_change.cards,
                                [](const Card& a, const Card& b) { return a == b; }) &&
            !continueEdit<Deck>(m_change.decks, later.m_change.decks,
                                [](const Deck& a, const Deck& b) { return a.id == b.id; }))
            return false;
        m_age.restart();
        return true;
    }

private:
    /// A QUndoStack moves on whatever happens, so after a failure that may pass (a lock, a full disk) it is moved back.
    void step(const Change& change, void (QUndoStack::*moveBack)())
    {
        Private& state = *m_workspace.m_private;
        if (state.movesStackOnly || m_workspace.store(change, text(), nullptr, Backup::None))
            return;
        if (state.lastErrorId == "changed-elsewhere" || state.lastErrorId == "name-taken") {
            setObsolete(true);
            return;
        }
        QTimer::singleShot(0, &m_workspace, [&state, moveBack] {
            const QScopedValueRollback quiet(state.movesStackOnly, true);
            (state.undoStack.*moveBack)();
        });
    }

    Workspace& m_workspace;
    Change m_change;
    QString m_mergeKey;
    QElapsedTimer m_age;
};

Workspace::Workspace() : m_private(std::make_unique<Private>())
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Workspace::noticeOutsideChanges);
    timer->start(outsideCheckMilliseconds);
}

Workspace::~Workspace() = default;

Result<std::unique_ptr<Workspace>> Workspace::open(const QString& path, Library::Contents contents)
{
    auto library = Library::open(path, contents);
    RETURN_IF_ERROR(library);
    std::unique_ptr<Workspace> workspace(new Workspace);
    workspace->m_private->library = *std::move(library);
    workspace->m_private->faces = std::make_unique<FaceCache>(workspace->library().path());
    RETURN_IF_ERROR(workspace->reload());
    return workspace;
}

Library& Workspace::library()
{
    return *m_private->library;
}

const Catalogue& Workspace::catalogue() const
{
    return m_private->copy.catalogue;
}

const QList<Deck>& Workspace::decks() const
{
    return m_private->copy.decks;
}

const Deck* Workspace::deck(qint64 id) const
{
    const auto found = std::ranges::lower_bound(decks(), id, {}, &Deck::id);
    return found != decks().end() && found->id == id ? &*found : nullptr;
}

const QList<Format>& Workspace::formats() const
{
    return m_private->copy.formats;
}

Format Workspace::formatOf(const Deck& deck) const
{
    const auto found = std::ranges::find(formats(), deck.format, &Format::name);
    return found == formats().end() ? Format() : *found;
}

bool Workspace::apply(const QString& text, Change change, const QString& mergeKey)
{
    return record(text, std::move(change), mergeKey, nullptr, Backup::None);
}

bool Workspace::applyLarge(QWidget* parent, const QString& text, Change change, Backup backup)
{
    return record(text, std::move(change), {}, parent, backup);
}

bool Workspace::record(const QString& text, Change change, const QString& mergeKey, QWidget* parent, Backup backup)
{
    if (change.isEmpty())
        return true;
    m_private->copy.addNewSets(change);
    if (!store(change, text, parent, backup))
        return false;
    const QScopedValueRollback alreadyStored(m_private->movesStackOnly, true);
    m_private->undoStack.push(new ChangeCommand(*this, text, std::move(change), mergeKey));
    return true;
}

bool Workspace::saveDeck(const QString& text, const Deck& deck, const QString& mergeKey)
{
    const Deck* stored = this->deck(deck.id);
    if (!stored)
        return check(changedElsewhereError(deck.name));
    return *stored == deck || apply(text, {.decks = {{*stored, deck}}}, mergeKey);
}

qint64 Workspace::addDeck(const QString& text, Deck deck)
{
    deck.id = newId();
    deck.name = freeDeckName(deck.name.isEmpty() ? tr("New deck") : deck.name, decks());
    return apply(text, {.decks = {{std::nullopt, deck}}}) ? deck.id : 0;
}

bool Workspace::check(const Status& status)
{
    if (status)
        return true;
    m_private->lastErrorId = status.error().id;
    if (status.error() != cancelledError())
        emit failed(status.error());
    return false;
}

void Workspace::notify(const QString& message, bool offerUndo)
{
    emit notified(message, offerUndo);
}

QUndoStack& Workspace::undoStack()
{
    return m_private->undoStack;
}

Navigator& Workspace::navigator()
{
    return m_private->navigator;
}

FaceCache& Workspace::faces()
{
    return *m_private->faces;
}

void Workspace::noticeOutsideChanges()
{
    if (m_private->isStoring || !(library().changedOutside() || m_private->isStale))
        return;
    const Status reloaded = reload();
    // A lock passes, so that is tried again; anything else is said once.
    m_private->isStale = !reloaded && reloaded.error().id == "library-locked";
    if (!m_private->isStale && check(reloaded))
        announceAll();
}

bool Workspace::store(const Change& change, const QString& text, QWidget* parent, Backup backup)
{
    const bool isLarge = backup != Backup::None || !change.pictures.isEmpty() ||
                         change.cards.size() + change.decks.size() > editsStoredAtOnce ||
                         change.registrations.size() > listsStoredAtOnce;
    const Status stored = isLarge ? storeInBackground(change, text, parent, backup) : library().apply(change);
    if (!stored) {
        // Whatever showed the change ahead of its storing goes back to what the library holds.
        if (library().changedOutside())
            m_private->isStale = !reload();
        announceAll();
        return check(stored);
    }
    // Another program's writes, and the background's, show as outside changes.
    const bool isBehind = library().changedOutside() || m_private->isStale;
    const Catalogue shownUntilNow = catalogue();
    m_private->isStale = !(isBehind ? reload() : m_private->copy.absorb(library(), change));
    emit saved();
    if (isBehind)
        announceAll();
    else
        announce(change);
    return true;
}

Status Workspace::storeInBackground(const Change& change, const QString& text, QWidget* parent, Backup backup)
{
    const QScopedValueRollback storing(m_private->isStoring, true);
    const auto work = [&, path = library().path()](const Progress& progress) -> Status {
        const auto opened = Library::open(path);
        RETURN_IF_ERROR(opened);
        Library& own = **opened;
        if (backup == Backup::BeforeImport)
            RETURN_IF_ERROR(own.backUpBeforeImport());
        return own.connection().write([&]() -> Status {
            RETURN_IF_ERROR(own.apply(change));
            return progress.cancelled ? cancelledError() : Status();
        });
    };
    Status status;
    runWithProgress(parent ? parent : QApplication::activeWindow(), text,
                    [&](Progress& progress) { status = work(progress); });
    return status;
}

Status Workspace::reload()
{
    auto loaded = WorkingCopy::load(library());
    RETURN_IF_ERROR(loaded);
    m_private->retired = std::exchange(m_private->copy, *std::move(loaded)).catalogue;
    return {};
}

void Workspace::announce(const Change& change)
{
    if (!change.cards.isEmpty() || !change.sets.isEmpty())
        emit catalogueChanged();
    if (touchesOtherDecks(change))
        emit formatsChanged();
    for (const auto& [before, after] : change.decks)
        emit deckChanged(after ? after->id : before->id);
    if (!change.decks.isEmpty() || touchesOtherDecks(change))
        emit decksChanged();
    emit libraryChanged();
}

void Workspace::announceAll()
{
    emit catalogueChanged();
    emit formatsChanged();
    emit decksChanged();
    emit libraryChanged();
    m_private->retired = {};
}

} // namespace everzone
