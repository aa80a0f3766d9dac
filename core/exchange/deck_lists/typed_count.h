#pragma once

#include <QList>
#include <QString>

namespace everzone {

/// One way to take a typed line as a number of copies of something.
struct TypedCount {
    QString rest;  ///< The line without its count.
    int count = 1; ///< INT_MAX for a number too long to hold.
    bool isStated = false;
};

/// Every way to read the line, from no count at all to the least usual. Only the catalogue can tell which is meant:
/// "Sector 9" may be a name, or nine copies of "Sector".
QList<TypedCount> possibleCounts(const QString& line);

/// The reading to go by when no card confirms one: a count only where the line plainly has one.
TypedCount plainCount(const QString& line);

/// Digits as a count; INT_MAX if there are too many.
int countFromDigits(QStringView digits);

} // namespace everzone
