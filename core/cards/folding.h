#pragma once

#include <QString>

namespace everzone {

/// The key by which names are compared: blind to case, accents (typed as apostrophes too), the kind of apostrophe,
/// quote or dash, and runs of spaces.
QString fold(QStringView text);

} // namespace everzone
