#pragma once

#include "app/scan/reading/ocr.h"

namespace everzone::scan {

/// By how many quarters to turn the card clockwise so that its print is upright. Without Tesseract, this goes by the
/// shapes of the lines of print.
int quartersToUpright(Ocr& ocr, const QImage& card);

} // namespace everzone::scan
