#pragma once

#include "app/render/documents/document.h"

class QWidget;

namespace everzone {

class Workspace;

/// A preview of the pages that `make` lays out, in the language and on the paper that the user chooses, to print or
/// save. `make` runs on another thread, and owns all that it reads.
void showDocumentDialog(QWidget* parent, Workspace& workspace, const QString& title,
                        const std::function<Document(Paper, Progress&)>& make);

} // namespace everzone
