#pragma once

#include "core/base/input_limits.h"

namespace everzone::limits {

constexpr int scannedPages = 2000;
constexpr qint64 layoutFileBytes = mebibyte;

} // namespace everzone::limits
