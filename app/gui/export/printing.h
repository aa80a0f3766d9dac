#pragma once

#include "app/render/documents/document.h"
#include "core/base/result.h"

class QWidget;

namespace everzone {

/// Asks for a printer and prints at true size. Gives false if the user cancelled.
Result<bool> printDocument(QWidget* parent, const Document& document);

} // namespace everzone
