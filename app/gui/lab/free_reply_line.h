#pragma once

#include "core/lab/study.h"

class QLabel;

namespace everzone {

/// Comes to say how the study's deck fares against the best reply with no copy limit. The search for that runs in the
/// background for as long as the label lives.
QLabel* makeFreeReplyLine(const lab::Study& study, const Catalogue& catalogue);

} // namespace everzone
