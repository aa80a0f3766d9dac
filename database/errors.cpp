#include "database/errors.h"

#include "core/base/fill.h"

#include <QCoreApplication>
#include <QDir>

namespace everzone {
namespace {

struct DatabaseErrors {
    Q_DECLARE_TR_FUNCTIONS(DatabaseErrors)
};

enum SqliteCode {
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

} // namespace

Error databaseError(int sqliteCode, const QString& detail, const QString& path)
{
    const QString place = QDir::toNativeSeparators(path);
    // The upper bits only refine the code.
    switch (sqliteCode & 0xff) {
    case Busy:
    case Locked:
        return {"library-locked",
                DatabaseErrors::tr("Another program has locked the library, so nothing was saved. Let it finish or "
                                   "close it, then try again."),
                place};
    case ReadOnly:
        return {"library-read-only",
                DatabaseErrors::tr("The library or its folder is read-only, or the file was moved, so nothing was "
                                   "saved."),
                place};
    case IoError:
    case Full:
        return {
            "disk-full",
            DatabaseErrors::tr("The disk is full or failing, so nothing was saved. Free some space, then try again."),
            place};
    case Corrupt:
    case NotADatabase:
        return damagedLibraryError(path);
    case CannotOpen:
        return {"library-unreachable",
                DatabaseErrors::tr("The file can't be opened or written. Check that its folder exists and is not "
                                   "read-only."),
                place};
    default:
        return {"library-refused", fill(DatabaseErrors::tr("The library refused the request (%1)."), detail), place};
    }
}

Error readOnlyLibraryError(const QString& path)
{
    return databaseError(ReadOnly, {}, path);
}

Error damagedLibraryError(const QString& path)
{
    return {"library-damaged",
            DatabaseErrors::tr("The file is damaged, or is not an Everzone library. It was left as it is."),
            QDir::toNativeSeparators(path)};
}

Error missingLibraryError(const QString& path)
{
    return {"library-missing",
            DatabaseErrors::tr("The library is missing, but its backups are still here. It may have been moved, "
                               "renamed or deleted."),
            QDir::toNativeSeparators(path)};
}

Error changedElsewhereError(const QString& name)
{
    return {"changed-elsewhere",
            fill(DatabaseErrors::tr("“%1” has been changed in the meantime, so your change was not saved. Look at it "
                                    "again, and redo the change if you still want it."),
                 name)};
}

Error nameTakenError(const QString& name)
{
    return {"name-taken", fill(DatabaseErrors::tr("“%1” is already in use. Choose another."), name)};
}

Error cancelledError()
{
    return {"cancelled"};
}

bool isLockedError(const Error& error)
{
    return error.id == "library-locked";
}

bool isBadLibraryFile(const Error& error)
{
    return error.id == "library-damaged" || error.id == "library-foreign" || error.id == "library-newer" ||
           error.id == "library-missing";
}

} // namespace everzone
