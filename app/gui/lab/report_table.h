#pragma once

#include "app/render/lab/report.h"

class QWidget;

namespace everzone {

/// The table at its full height, to be scrolled with the rest of its report. A click on a heading sorts it.
QWidget* makeReportTable(const lab::ReportTable& table, const QString& name);

} // namespace everzone
