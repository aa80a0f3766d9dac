#pragma once

class QWidget;

namespace everzone {

/// For a weighty button that appears right under the mouse: the second half of a double click, meant for whatever was
/// there before, doesn't press it.
void ignoreDoubleClicks(QWidget* button);

} // namespace everzone
