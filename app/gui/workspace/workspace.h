#pragma once

#include "app/gui/workspace/change_event.h"
#include "app/gui/workspace/navigator.h"
#include "core/base/progress.h"
#include "core/cards/catalogue.h"
#include "database/library.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace everzone {

class FaceCache;
class Records;
class UndoHistory;
class WriteQueue;

/// The pages' one door to the open library. Behind it, WorkingCopy holds what is shown, LibraryMirror keeps that
/// abreast of the file, WriteQueue stores, UndoHistory remembers and Records reads the rest.
/// A change is stored first and shown only if that worked; while the file is locked, it is shown and waits its turn.
class Workspace : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<Workspace>> open(const QString& path,
                                                   Library::Contents contents = Library::Contents::Starter);
    ~Workspace() override;

    Library& library();
    const Catalogue& catalogue() const;
    /// Oldest first.
    const QList<Deck>& decks() const;
    /// Null if there is none. The pointer holds until the next change.
    const Deck* deck(qint64 id) const;
    const QList<Format>& formats() const;
    Format formatOf(const Deck& deck) const;

    /// Small values that travel with the library. Setting one is nothing to undo; a failure is shown and gives false.
    QString setting(const QString& key);
    bool setSetting(const QString& key, const QString& value);

    /// Stores the change and makes it one undo step, called `text` ("Add Orbital Trooper"). A failure is shown to
    /// the user and gives false. Changes to one deck or card in quick succession with the same `mergeKey` are one step.
    bool apply(const QString& text, Change change, const QString& mergeKey = {});

    /// The same for a change too big for the window's thread: it is stored behind a progress dialog over `parent`.
    /// An import is preceded by a backup. `preparation` runs on the other thread, in the change's transaction: it can
    /// store pictures one at a time, where the change would hold them all in memory.
    enum class Backup { None, BeforeImport };
    using Preparation = std::function<Status(Library&, Progress&)>;
    bool applyLarge(QWidget* parent, const QString& text, Change change, Backup backup = Backup::None,
                    const Preparation& preparation = {});

    /// Applies the edit of the stored deck of that id into this one.
    bool saveDeck(const QString& text, const Deck& deck, const QString& mergeKey = {});
    /// Stores the deck under a new id and a free name. Gives the id, or 0 on failure.
    qint64 addDeck(const QString& text, Deck deck);

    /// Shows the error to the user, if it is one, and says whether all was well.
    bool check(const Status& status);
    /// A passing confirmation at the foot of the window. After apply(), `offerUndo` puts an Undo button on it.
    void notify(const QString& message, bool offerUndo = false);

    /// Calls `follow` after each change that touches one of the subjects, for as long as `context` lives.
    void onChange(Subjects subjects, const QObject* context, std::function<void()> follow) const;

    Records& records();
    UndoHistory& history();
    WriteQueue& writeQueue();
    QUndoStack& undoStack();
    Navigator& navigator();
    FaceCache& faces();

    /// Reloads if another program has written to the library. A timer calls this too.
    void noticeOutsideChanges();

signals:
    /// Follows every change, undo and reload.
    void changed(const everzone::ChangeEvent& event);
    /// A change has been accepted: it is in the file, or waiting for it.
    void saved();
    void failed(const everzone::Error& error);
    void notified(const QString& message, bool offerUndo);

    // The coarser signals of version 1.0, kept for code that was written against it. They come before changed().
    void catalogueChanged();
    void deckChanged(qint64 id);
    void decksChanged();
    void formatsChanged();
    void libraryChanged();

private:
    struct Private;
    explicit Workspace(std::unique_ptr<Library> library);
    void announce(const ChangeEvent& event);

    std::unique_ptr<Private> m_private;
};

} // namespace everzone
