#include "app/gui/shell/library_opening.h"

#include "app/gui/shell/restore_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "core/base/fill.h"
#include "core/base/startup.h"
#include "database/errors.h"
#include "database/restore.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace everzone {
namespace {

struct LibraryOpening {
    Q_DECLARE_TR_FUNCTIONS(LibraryOpening)
};

enum class WayOut { GiveUp, TryAgain, Restore, OtherLibrary, NewLibrary, BeginAnew };

WayOut askWayOut(QWidget* parent, const Error& error, const std::optional<Backup>& backup)
{
    QMessageBox box(QMessageBox::Warning, LibraryOpening::tr("The library can't be opened"), error.text(),
                    QMessageBox::Close, parent);
    QHash<QAbstractButton*, WayOut> ways;
    const auto offer = [&](QPushButton* button, WayOut way) {
        box.addButton(button, QMessageBox::ActionRole);
        ways.insert(button, way);
    };
    const bool isMissing = error.id == missingLibraryError({}).id;
    if (backup) {
        box.setInformativeText(
            fill(isMissing ? LibraryOpening::tr("The latest good backup is of %1.")
                           : LibraryOpening::tr("The latest good backup is of %1. Restoring it keeps the present file "
                                                "aside."),
                 currentLocale().toString(backup->time, "d MMMM yyyy, HH:mm")));
        offer(makePrimaryButton("restoreLatest", LibraryOpening::tr("Restore the backup")), WayOut::Restore);
    } else if (!isBadLibraryFile(error)) {
        offer(makePrimaryButton("tryAgain", LibraryOpening::tr("Try again")), WayOut::TryAgain);
    }
    offer(makeButton("openOther", LibraryOpening::tr("Open another…")), WayOut::OtherLibrary);
    offer(makeButton("beginNew", isMissing ? LibraryOpening::tr("Begin anew") : LibraryOpening::tr("New library…")),
          isMissing ? WayOut::BeginAnew : WayOut::NewLibrary);
    box.exec();
    return ways.value(box.clickedButton(), WayOut::GiveUp);
}

QString askOtherPath(QWidget* parent, WayOut way)
{
    const QString filter = RestoreDialog::libraryFilter();
    return way == WayOut::NewLibrary ? askSaveFile(parent, LibraryOpening::tr("New library"), "everzone.db", filter)
                                     : askOpenFile(parent, LibraryOpening::tr("Open a library"), filter);
}

/// Waiting for a lock and upgrading the file may take long, so they are done first, on another thread.
Result<std::unique_ptr<Workspace>> openWithProgress(QWidget* parent, const QString& path, bool beginsAnew)
{
    Status ready;
    runWithProgress(parent, LibraryOpening::tr("Opening the library…"), [&](Progress& /*progress*/) {
        const auto contents = Library::Contents::StarterAndExpansion;
        const auto library = beginsAnew ? Library::openOrBegin(path, contents) : Library::open(path, contents);
        ready = library ? Status() : library.error();
    });
    RETURN_IF_ERROR(ready);
    return Workspace::open(path);
}

} // namespace

std::unique_ptr<Workspace> openOrRecover(QWidget* parent, QString path)
{
    WayOut way = WayOut::TryAgain;
    for (bool isChosenHere = false;;) {
        auto workspace = openWithProgress(parent, path, way == WayOut::BeginAnew);
        if (workspace) {
            if (isChosenHere)
                savePreferredLibraryPath(path);
            return *std::move(workspace);
        }
        const auto backup = isBadLibraryFile(workspace.error()) ? latestGoodBackup(path) : std::nullopt;
        way = askWayOut(parent, workspace.error(), backup);
        if (way == WayOut::GiveUp)
            return nullptr;
        if (way == WayOut::Restore) {
            if (const auto restored = restoreWithProgress(parent, path, backup->path);
                !restored && restored.error() != cancelledError())
                QMessageBox::warning(parent, LibraryOpening::tr("Restore a backup"), restored.error().text());
        } else if (way == WayOut::OtherLibrary || way == WayOut::NewLibrary) {
            if (const QString other = askOtherPath(parent, way); !other.isEmpty()) {
                path = other;
                isChosenHere = true;
            }
        }
    }
}

Result<QString> restoreWithProgress(QWidget* parent, const QString& libraryPath, const QString& backupPath)
{
    Result<QString> kept = QString();
    runWithProgress(parent, LibraryOpening::tr("Restoring the backup…"), [&](Progress& progress) {
        // The day's backup may still be reading it. Any other fault is the restore's to tell.
        std::ignore = waitUntilUnlocked(libraryPath, progress);
        kept = restoreLibrary(libraryPath, backupPath, &progress);
    });
    return kept;
}

} // namespace everzone
