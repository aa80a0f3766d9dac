#pragma once

#include "core/exchange/tables/workbook.h"
#include "core/exchange/tables/zip_archive.h"

namespace everzone {

/// Every sheet, with repeated rows and cells written out, and each formula's saved result.
Result<Workbook> readOds(ZipArchive& archive);

} // namespace everzone
