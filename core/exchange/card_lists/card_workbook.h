#pragma once

#include "core/exchange/tables/workbook.h"

namespace everzone {

/// A card list's cells. Tells CSV, TSV, XLSX, ODS and JSON apart by their contents. `namedEncoding` is as for
/// decodeText().
Result<Workbook> readWorkbook(const QByteArray& bytes, Progress* progress = nullptr, const QString& namedEncoding = {});

/// readSeparatedTable(), which here knows the headings of cards.
Result<Workbook> readSeparatedText(QStringView text, QChar separator = {}, Progress* progress = nullptr);

} // namespace everzone
