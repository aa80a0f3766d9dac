#pragma once

#include <QStringList>

class QMimeData;
class QWidget;

namespace everzone {

/// File dialogs that open in the folder last used. Each gives an empty answer if the user cancels.
QString askOpenFile(QWidget* parent, const QString& title, const QString& filter);
QStringList askOpenFiles(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);

/// `fileName` is made safe first. A name typed with no ending gets that of the chosen filter.
QString askSaveFile(QWidget* parent, const QString& title, const QString& fileName, const QString& filter);

/// The paths of the files and folders that were dropped or pasted.
QStringList localPathsIn(const QMimeData& contents);

} // namespace everzone
