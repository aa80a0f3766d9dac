#pragma once

#include "app/gui/workspace/navigator.h"
#include "core/cards/catalogue.h"
#include "database/library.h"

#include <QObject>

class QUndoStack;

namespace everzone {

class FaceCache;

/// The open library as the window sees it: the working copy in memory, and the one undo history.
/// It never holds what the file doesn't: a change is stored first, and shown only if that worked.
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

    /// Stores the change and makes it one undo step, called `text` ("Add Orbital Trooper"). A failure is shown to
    /// the user and gives false. Changes to one deck or card in quick succession with the same `mergeKey` are one step.
    bool apply(const QString& text, Change change, const QString& mergeKey = {});

    /// The same for a change too big for the window's thread: it is stored behind a progress dialog over `parent`.
    /// An import is preceded by a backup.
    enum class Backup { None, BeforeImport };
    bool applyLarge(QWidget* parent, const QString& text, Change change, Backup backup = Backup::None);

    /// Applies the edit of the stored deck of that id into this one.
    bool saveDeck(const QString& text, const Deck& deck, const QString& mergeKey = {});
    /// Stores the deck under a new id and a free name. Gives the id, or 0 on failure.
    qint64 addDeck(const QString& text, Deck deck);

    /// Shows the error to the user, if it is one, and says whether all was well.
    bool check(const Status& status);
    /// A passing confirmation at the foot of the window. After apply(), `offerUndo` puts an Undo button on it.
    void notify(const QString& message, bool offerUndo = false);

    QUndoStack& undoStack();
    Navigator& navigator();
    FaceCache& faces();

    /// Reloads if another program has written to the library. A timer calls this too.
    void noticeOutsideChanges();

signals:
    /// Cards or sets changed; legality and names in every deck may have.
    void catalogueChanged();
    /// That deck was edited, added or removed.
    void deckChanged(qint64 id);
    /// Follows the deckChanged() signals of a change; also comes alone when any deck may have changed.
    void decksChanged();
    void formatsChanged();
    /// Follows every change, undo and reload, after the signals above.
    void libraryChanged();
    /// A change has reached the file.
    void saved();
    void failed(const everzone::Error& error);
    void notified(const QString& message, bool offerUndo);

private:
    struct Private;
    class ChangeCommand;
    Workspace();
    bool record(const QString& text, Change change, const QString& mergeKey, QWidget* parent, Backup backup);
    bool store(const Change& change, const QString& text, QWidget* parent, Backup backup);
    Status storeInBackground(const Change& change, const QString& text, QWidget* parent, Backup backup);
    Status reload();
    void announce(const Change& change);
    void announceAll();

    std::unique_ptr<Private> m_private;
};

} // namespace everzone
