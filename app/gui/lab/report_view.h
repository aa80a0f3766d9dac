#pragma once

#include "app/render/lab/report.h"

class QScrollArea;
class QWidget;

namespace everzone {

class Workspace;

/// The whole report as one tall widget: its headlines, charts and tables. The `inset` goes after its summary.
QWidget* makeReportView(const lab::Report& report, QWidget* inset = nullptr);

/// Asks for a file, and saves the report in it as PDF or CSV.
void askToSaveReport(QWidget* parent, Workspace& workspace, const lab::Report& report);

/// Shows the content in the area. The old content is deleted later, since one of its buttons may be the caller.
void replaceContent(QScrollArea* area, QWidget* content);

} // namespace everzone
