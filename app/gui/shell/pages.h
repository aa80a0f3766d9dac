#pragma once

#include "app/gui/workspace/page.h"

#include <QList>

namespace everzone {

class Workspace;

/// One entry of the rail. Its id is also the name of its icon.
struct PageEntry {
    QString id;
    QString title;
};

/// In the order of the rail and in the current language; the start page comes first.
QList<PageEntry> pageEntries();

Page* makePage(const QString& id, Workspace& workspace);

QString pageIdOf(Destination::Place place);

} // namespace everzone
