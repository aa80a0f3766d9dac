#pragma once

#include "core/exchange/tables/workbook.h"

#include <functional>

namespace everzone {

/// How many of a row's cells are headings that the caller knows.
using HeadingScore = std::function<int(const QStringList&)>;

/// CSV or TSV as one sheet. With no separator given, it takes that of a "sep=" line, else the one that gives the most
/// known headings, else the one that splits the lines most evenly.
Result<Workbook> readSeparatedTable(QStringView text, QChar separator = {}, Progress* progress = nullptr,
                                    const HeadingScore& scoreOf = {});

} // namespace everzone
