#pragma once

#include "core/lab/explain/explanation.h"
#include "core/lab/explain/free_reply.h"
#include "core/lab/explain/strong_check.h"

namespace everzone::lab {

/// "3 × Ash Runner, 1 × Rail Howitzer". A leader goes by its name alone.
QString describeLines(const DeckLines& lines, const Catalogue& catalogue);

/// "4 × Rail Howitzer in place of 4 × Ash Runner"
QString describeChange(const DeckChange& change, const Catalogue& catalogue);

/// "You lose fewer sea battles: 44% instead of 71%."
QString describeReason(const Reason& reason, const QStringList& opponents);

/// A sentence or two on one of the explanation's changes, whatever its worth.
QString whyChange(const ExplainedChange& change, const Explanation& explanation, const Catalogue& catalogue);

/// The verdict, with its figures.
QString describeStrongCheck(const StrongCheck& check);

QString describeFreeReply(const FreeReply& reply);

/// "At most 4 copies of a card. The format has no limit."
QString describeCopyLimit(const SwapLimits& limits, const Format& format);

} // namespace everzone::lab
