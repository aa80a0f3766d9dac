#pragma once

#include "core/exchange/tables/workbook.h"
#include "core/exchange/tables/zip_archive.h"

namespace everzone {

/// Every sheet as it is shown: with each formula's saved result, and each number in its format.
Result<Workbook> readXlsx(ZipArchive& archive);

} // namespace everzone
