#pragma once

#include "app/render/documents/document.h"
#include "core/base/result.h"

class QPrinter;
class QWidget;

namespace everzone {

/// Asks for a printer and prints at true size. Gives false if the user cancelled.
Result<bool> printDocument(QWidget* parent, const Document& document);

/// Sends the pages in the order that the printer is set to. Says whether it took them.
bool printPages(Document document, QPrinter& printer, Progress& progress);

} // namespace everzone
