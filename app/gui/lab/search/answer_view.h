#pragma once

class QWidget;

namespace everzone {

class FaceCache;
class SearchRun;

/// The run's answer as one tall widget: its report, with the cards' faces and the state of each check.
QWidget* makeAnswerView(FaceCache& faces, const SearchRun& run);

} // namespace everzone
