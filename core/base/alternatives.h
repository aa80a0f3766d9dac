#pragma once

#include <QStringList>

namespace everzone {

/// "10, 20 or 30", in the language in force.
QString alternatives(const QStringList& words);

} // namespace everzone
