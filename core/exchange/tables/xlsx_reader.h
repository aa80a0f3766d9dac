#pragma once

#include "core/exchange/tables/workbook.h"
#include "core/exchange/tables/zip_archive.h"

namespace everzone {

/// Every sheet, with each formula's saved result. Dates and percentages stay what they look like, and are no numbers.
Result<Workbook> readXlsx(ZipArchive& archive);

} // namespace everzone
