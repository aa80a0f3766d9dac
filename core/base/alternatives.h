#pragma once

#include <QStringList>

namespace everzone {

/// "10, 20 or 30", in the language in force.
QString alternatives(const QStringList& words);

/// With commas between them, or semicolons if one has a comma of its own, as a leader's name often does.
QString joinedNames(const QStringList& names);

} // namespace everzone
