#pragma once

#include <QString>

namespace everzone {

/// One of our own sentences as it stands after a colon: in Italian, without its capital, unless it begins with an
/// acronym or the name of a race or a program.
QString afterColon(QString sentence);

} // namespace everzone
