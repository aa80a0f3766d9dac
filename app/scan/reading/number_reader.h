#pragma once

#include "app/scan/reading/card_reader.h"
#include "app/scan/reading/lettering.h"

namespace everzone::scan {

/// One or two digits, maybe with a sign, a label or an icon beside them; or X or *.
ReadValue readNumber(Ocr& ocr, const Lettering& lettering);

} // namespace everzone::scan
