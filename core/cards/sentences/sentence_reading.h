#pragma once

#include "core/cards/grammar/tokens.h"
#include "core/cards/sentences/sentences.h"

#include <span>

namespace everzone {

struct SentenceReading {
    ReadSentence sentence;
    bool hasLead = false; ///< It says when, or on what condition.
};

/// One sentence, in whichever language reads it. It is understood only if all its readings mean the same.
SentenceReading readOneSentence(std::span<const grammar::Token> tokens, std::optional<Kind> kind,
                                const QStringList& knownTypes);

} // namespace everzone
