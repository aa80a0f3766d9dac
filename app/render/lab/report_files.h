#pragma once

#include "app/render/lab/report.h"
#include "core/base/result.h"

namespace everzone::lab {

/// One table under another, with every measure as three numbers: its value and the ends of its interval.
QByteArray reportCsv(const Report& report);

/// A4 pages with the charts. Needs a QGuiApplication.
QByteArray reportPdf(const Report& report);

/// Refuses a path that ends in neither ".csv" nor ".pdf".
Status checkReportPath(const QString& path);

/// As CSV or PDF, by the path's ending.
Status saveReport(const Report& report, const QString& path);

} // namespace everzone::lab
