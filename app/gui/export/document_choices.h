#pragma once

#include "app/render/pdf.h"
#include "core/base/language.h"

class QComboBox;
class QDateEdit;

namespace everzone {

/// Starts on the window's language.
QComboBox* makeLanguageChoice();
Language languageChosenIn(const QComboBox* choice);

/// Starts on the paper last chosen on this computer, and remembers the next.
QComboBox* makePaperChoice();
Paper paperChosenIn(const QComboBox* choice);

/// An event's date, with a calendar. Starts on today.
QDateEdit* makeDateChoice();

} // namespace everzone
