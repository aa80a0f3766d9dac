#pragma once

#include "core/cards/grammar/facts.h"
#include "core/cards/grammar/grammar.h"
#include "core/cards/grammar/tokens.h"

#include <functional>
#include <span>

namespace everzone::grammar {

/// Something that could come after the last token.
struct Expected {
    const Node& node;         ///< A Word, a Number or a Type.
    const Spelling* spelling; ///< Of a Word.
    int firstToken;           ///< A spelling of several words may have begun already.
    bool isCasual;            ///< It would begin a wording that is read but never written.
    const Facts& facts;
    Facts::Scope scope;
};

struct ParseListener {
    /// For each way to read the whole sentence.
    std::function<void(const Facts&)> onReading = {};
    std::function<void(const Expected&)> onExpected = {};
};

struct ParseEnd {
    int tokensRead = 0;      ///< By the attempt that got furthest.
    bool isCutShort = false; ///< There were too many ways to try them all.
};

/// Tries every way in which the grammar can read the tokens.
ParseEnd parse(std::span<const Token> sentence, const Grammar& grammar, const QStringList& knownTypes,
               const ParseListener& listener);

} // namespace everzone::grammar
