#include "app/gui/widgets/file_dialogs.h"

#include "core/base/files.h"
#include "core/base/startup.h"

#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>
#include <QStandardPaths>

namespace everzone {
namespace {

const QString folderKey = "lastFolder";

QString lastFolder()
{
    for (const QString& folder : {preferences().value(folderKey).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QStringList ask(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    preferences().setValue(folderKey, QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

QStringList askExisting(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(mode);
    return ask(dialog);
}

QString endingOf(const QString& filter)
{
    static const QRegularExpression pattern(R"(\*\.([\w.-]+))");
    return pattern.match(filter).captured(1);
}

} // namespace

QString askOpenFile(QWidget* parent, const QString& title, const QString& filter)
{
    return askExisting(parent, title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList askOpenFiles(QWidget* parent, const QString& title, const QString& filter)
{
    return askExisting(parent, title, filter, QFileDialog::ExistingFiles);
}

QString askFolder(QWidget* parent, const QString& title)
{
    return askExisting(parent, title, {}, QFileDialog::Directory).value(0);
}

QString askSaveFile(QWidget* parent, const QString& title, const QString& fileName, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endingOf(filter));
    // The ending is kept apart, so that shortening a long name doesn't cut it off.
    const qsizetype dot = fileName.lastIndexOf('.');
    const bool hasEnding = dot >= 0 && filter.contains('*' + fileName.mid(dot));
    dialog.selectFile(hasEnding ? safeFileName(fileName.left(dot)) + fileName.mid(dot) : safeFileName(fileName));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& chosen) { dialog.setDefaultSuffix(endingOf(chosen)); });
    return ask(dialog).value(0);
}

QStringList localPathsIn(const QMimeData& contents)
{
    QStringList paths;
    for (const QUrl& url : contents.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace everzone
