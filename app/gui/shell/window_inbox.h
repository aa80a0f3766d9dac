#pragma once

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>

#include <chrono>
#include <functional>
#include <memory>

namespace everzone {

/// How a file that is opened from the desktop reaches the window that has the library open. Each library has a folder
/// in the user's cache: the first window holds its lock and watches it, and a later program leaves a note there.
class WindowInbox {
public:
    explicit WindowInbox(const QString& libraryPath);

    /// Whether another window took the file. Waits for one that is busy, but not for one that has closed or crashed.
    bool handOver(const QString& path, std::chrono::milliseconds patience = std::chrono::seconds(10));

    /// `open` is given the files that have come already, and each later one.
    void deliverTo(std::function<void(const QString& path)> open);
    /// For a window that has changed to another library.
    void follow(const QString& libraryPath);

private:
    bool claim();
    void collect();

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    QFileSystemWatcher m_watcher;
    QStringList m_arrived;
    std::function<void(const QString&)> m_open;
};

} // namespace everzone
