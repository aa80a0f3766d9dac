#pragma once

#include <QStringList>

class QWidget;

namespace everzone {

class Workspace;

/// Gives each picture among these files and folders to the card that its name tells, as one undo step, and offers to
/// pair the rest by hand, as another.
void matchPictureFiles(QWidget* parent, Workspace& workspace, const QStringList& filesAndFolders);

} // namespace everzone
