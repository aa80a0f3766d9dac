#pragma once

#include "app/gui/workspace/change_event.h"
#include "app/gui/workspace/working_copy.h"
#include "app/gui/workspace/write_queue.h"

namespace everzone {

/// Keeps the working copy and the file alike: it stores changes, reads back what they did, and reloads after another
/// program's. The copy is ahead of the file only by what waits in the queue.
class LibraryMirror : public QObject {
    Q_OBJECT

public:
    explicit LibraryMirror(std::unique_ptr<Library> library);

    Library& library() { return *m_library; }
    WriteQueue& queue() { return m_queue; }
    const WorkingCopy& copy() const { return m_copy; }

    Status reload();
    /// Reloads if another program has written to the library. A timer calls this too.
    void catchUp();
    /// A read found the file locked: everything is announced again once it is free.
    void catchUpLater() { m_isStale = true; }

    /// A small change is stored at once or queued. A large one, or one with `firstStep`, goes behind a progress dialog.
    /// `firstStep` runs before the transaction and `preparation` inside it.
    Status store(const QString& text, const Change& change, QWidget* parent = nullptr,
                 const WriteQueue::LongWrite& firstStep = {}, const WriteQueue::LongWrite& preparation = {});
    /// For what the working copy doesn't hold.
    Status store(const QString& text, WriteQueue::Write write, Subjects announced);

    QString setting(const QString& key);
    Status setSetting(const QString& key, const QString& value);

signals:
    void changed(const everzone::ChangeEvent& event);
    void saved();
    void failed(const everzone::Error& error);

private:
    Result<WriteQueue::Outcome> write(const QString& text, const Change& change, QWidget* parent,
                                      const WriteQueue::LongWrite& firstStep, const WriteQueue::LongWrite& preparation);
    void announceEverything();

    std::unique_ptr<Library> m_library;
    WriteQueue m_queue;
    WorkingCopy m_copy;
    /// Views hold the addresses of its cards until they have heard of the reload that replaced it.
    Catalogue m_retired;
    bool m_isStale = false;
};

} // namespace everzone
