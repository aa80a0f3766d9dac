#pragma once

#include "app/scan/reading/layout.h"
#include "app/scan/reading/ocr.h"

namespace everzone::scan {

struct ReadValue {
    QString text; ///< Empty if nothing could be read. A number is its digits with any minus, or X or *.
    bool isUnsure = false;

    bool operator==(const ReadValue&) const = default;
};

using Reading = QMap<Zone, ReadValue>;

/// Reads each zone of an upright card. A value is read in more than one way, and is sure only if those agree.
Reading readCard(Ocr& ocr, const QImage& card, const Layout& layout, Language printedIn);

} // namespace everzone::scan
