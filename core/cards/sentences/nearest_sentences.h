#pragma once

#include "core/cards/sentences/sentences.h"

namespace everzone {

/// Up to three sentences that can be read and are close to one of the text that can't, in its language.
QStringList nearestSentences(const QString& text, const ReadSentence& sentence, std::optional<Kind> kind = {},
                             const QStringList& knownTypes = {});

/// A tour of the language.
const QList<Ability>& exampleAbilities();

} // namespace everzone
