#pragma once

#include "core/cards/sentences/sentences.h"

namespace everzone {

/// Words to put in place of what was typed from `start` on.
struct SentenceCompletion {
    qsizetype start = 0;
    QString text;

    bool operator==(const SentenceCompletion&) const = default;
};

/// How the last sentence of a text can go on: the next words, and then whole examples that begin the same. They are in
/// the current language, unless only the other one fits what is typed.
QList<SentenceCompletion> completionsOf(const QString& typed, std::optional<Kind> kind = {},
                                        const QStringList& knownTypes = {});

} // namespace everzone
