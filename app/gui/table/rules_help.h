#pragma once

class QWidget;

namespace everzone {

/// Opens the guide to the rules, in the current language. It stays open beside the window, so that it can be read
/// while playing; a second call replaces it.
void showRulesHelp(QWidget* parent);

} // namespace everzone
