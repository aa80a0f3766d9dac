#pragma once

#include "database/connection.h"

#include <QLockFile>

class QDir;

namespace everzone {

/// A copy of a library under a temporary name beside its destination. It is deleted unless it is put in place.
class StagedCopy {
public:
    /// A destination that is a link stays one: the file that it leads to is replaced.
    explicit StagedCopy(const QString& destination);
    ~StagedCopy();
    Q_DISABLE_COPY_MOVE(StagedCopy)

    /// Checks the source, copies it, checks the copy and forces it to the disk. The copy is as private as the source.
    Status fillFrom(Connection& source);
    /// Replaces the destination in one step, and leaves no journal of the old file to be played into the new.
    /// The caller closes its own connections to both files first; one in another program makes Windows refuse.
    Status putInPlace();

    const QString& path() const { return m_path; }

    /// Deletes the copies that killed programs left behind.
    static void removeLeftovers(const QDir& folder);

private:
    QString m_destination;
    QString m_path;
    QLockFile m_inUse;
};

} // namespace everzone
