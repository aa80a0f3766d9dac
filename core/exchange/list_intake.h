#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/events/tournament.h"

namespace everzone {

inline constexpr int mostListsAtOnce = 5000;

struct ListFile {
    QString source; ///< Its name, below the folder that was given.
    QString path;

    /// The player of a list that names none.
    QString player() const;
};

/// These files, and each visible file in these folders and below, by name. Refuses more than an event can have.
Result<QList<ListFile>> listFilesIn(const QStringList& paths, const Progress& progress);

Registration listFromFile(const ListFile& file, const Catalogue& catalogue);

/// One registration, with no id yet, for each of these files and each visible file in these folders and below.
/// A file that can't be read is a registration with its cause. The player is the one that the list names, else the
/// file's name. Refuses only more files than an event can have.
Result<QList<Registration>> listsFromFiles(const QStringList& paths, const Catalogue& catalogue, Progress& progress);

/// One list in any form, or deck codes one a line, each with its player's name beside it or on the line above.
Result<QList<Registration>> listsFromText(const QString& text, const Catalogue& catalogue);

} // namespace everzone
