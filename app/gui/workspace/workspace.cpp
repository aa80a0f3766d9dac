#include "app/gui/workspace/workspace.h"

#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/library_mirror.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/undo_history.h"
#include "database/errors.h"

#include <algorithm>

namespace everzone {

struct Workspace::Private {
    explicit Private(std::unique_ptr<Library> library) : mirror(std::move(library)) {}

    LibraryMirror mirror;
    UndoHistory history{mirror};
    Records records{mirror, history};
    FaceCache faces{mirror.library().path()};
    Navigator navigator;
};

Workspace::Workspace(std::unique_ptr<Library> library) : m_private(std::make_unique<Private>(std::move(library)))
{
    const auto showError = [this](const Error& error) { check(error); };
    connect(&m_private->mirror, &LibraryMirror::changed, this, &Workspace::announce);
    connect(&m_private->mirror, &LibraryMirror::saved, this, &Workspace::saved);
    connect(&m_private->mirror, &LibraryMirror::failed, this, showError);
    connect(&m_private->history, &UndoHistory::failed, this, showError);
}

Workspace::~Workspace() = default;

Result<std::unique_ptr<Workspace>> Workspace::open(const QString& path, Library::Contents contents)
{
    auto library = Library::open(path, contents);
    RETURN_IF_ERROR(library);
    std::unique_ptr<Workspace> workspace(new Workspace(*std::move(library)));
    RETURN_IF_ERROR(workspace->m_private->mirror.reload());
    return workspace;
}

Library& Workspace::library()
{
    return m_private->mirror.library();
}

const Catalogue& Workspace::catalogue() const
{
    return m_private->mirror.copy().catalogue;
}

const QList<Deck>& Workspace::decks() const
{
    return m_private->mirror.copy().decks;
}

const Deck* Workspace::deck(qint64 id) const
{
    const auto found = std::ranges::lower_bound(decks(), id, {}, &Deck::id);
    return found != decks().end() && found->id == id ? &*found : nullptr;
}

const QList<Format>& Workspace::formats() const
{
    return m_private->mirror.copy().formats;
}

Format Workspace::formatOf(const Deck& deck) const
{
    const auto found = std::ranges::find(formats(), deck.format, &Format::name);
    return found == formats().end() ? Format() : *found;
}

QString Workspace::setting(const QString& key)
{
    return m_private->mirror.setting(key);
}

bool Workspace::setSetting(const QString& key, const QString& value)
{
    return check(m_private->mirror.setSetting(key, value));
}

bool Workspace::apply(const QString& text, Change change, const QString& mergeKey)
{
    if (change.isEmpty())
        return true;
    m_private->mirror.copy().addNewSets(change);
    if (!check(m_private->mirror.store(text, change)))
        return false;
    history().record(text, std::move(change), mergeKey);
    return true;
}

bool Workspace::applyLarge(QWidget* parent, const QString& text, Change change, Backup backup,
                           const Preparation& preparation)
{
    if (change.isEmpty())
        return true;
    m_private->mirror.copy().addNewSets(change);
    Preparation backUp;
    if (backup == Backup::BeforeImport)
        backUp = [&](Library& library, Progress& /*progress*/) { return library.backUpBeforeImport(change); };
    if (!check(m_private->mirror.store(text, change, parent, backUp, preparation)))
        return false;
    history().record(text, std::move(change), {});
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
    if (!status && status.error() != cancelledError())
        emit failed(status.error());
    return status.ok();
}

void Workspace::notify(const QString& message, bool offerUndo)
{
    emit notified(message, offerUndo);
}

void Workspace::onChange(Subjects subjects, const QObject* context, std::function<void()> follow) const
{
    connect(this, &Workspace::changed, context, [subjects, follow = std::move(follow)](const ChangeEvent& event) {
        if (event.touches(subjects))
            follow();
    });
}

Records& Workspace::records()
{
    return m_private->records;
}

UndoHistory& Workspace::history()
{
    return m_private->history;
}

WriteQueue& Workspace::writeQueue()
{
    return m_private->mirror.queue();
}

QUndoStack& Workspace::undoStack()
{
    return history().stack();
}

Navigator& Workspace::navigator()
{
    return m_private->navigator;
}

FaceCache& Workspace::faces()
{
    return m_private->faces;
}

void Workspace::noticeOutsideChanges()
{
    m_private->mirror.catchUp();
}

void Workspace::announce(const ChangeEvent& event)
{
    if (event.touches(Subject::Cards | Subject::Sets))
        emit catalogueChanged();
    if (event.touches(Subject::Formats))
        emit formatsChanged();
    for (const qint64 id : event.deckIds)
        emit deckChanged(id);
    if (event.touches(Subject::Decks))
        emit decksChanged();
    emit libraryChanged();
    emit changed(event);
}

} // namespace everzone
