#pragma once

#include "core/exchange/tables/workbook.h"

namespace everzone {

/// CSV or TSV as one sheet. With no separator given, it takes that of a "sep=" line, else the one that gives the most
/// known headings, else the one that splits the lines most evenly.
Result<Workbook> readSeparatedText(QStringView text, QChar separator = {}, Progress* progress = nullptr);

} // namespace everzone
