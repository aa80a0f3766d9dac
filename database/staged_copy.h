#pragma once

#include "database/connection.h"

class QDir;

namespace everzone {

/// A copy of a library under a temporary name beside its destination. It is deleted unless it is put in place.
class StagedCopy {
public:
    explicit StagedCopy(QString destination);
    ~StagedCopy();
    Q_DISABLE_COPY_MOVE(StagedCopy)

    /// Checks the source, copies it, checks the copy and forces it to the disk.
    Status fillFrom(Connection& source);
    /// Replaces the destination in one step.
    Status putInPlace();

    const QString& path() const { return m_path; }

    /// Deletes the old copies that killed programs left behind.
    static void removeLeftovers(const QDir& folder);

private:
    QString m_destination;
    QString m_path;
};

} // namespace everzone
