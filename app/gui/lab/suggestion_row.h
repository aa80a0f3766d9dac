#pragma once

#include "core/lab/advice.h"

#include <functional>

class QWidget;

namespace everzone {

class Workspace;

/// One swap with the faces of its two cards, its gain, and a button called "applySwap" followed by `index`.
QWidget* makeSuggestionRow(Workspace& workspace, const lab::Suggestion& suggestion, int index,
                           const std::function<void()>& apply);

} // namespace everzone
