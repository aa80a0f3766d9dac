#pragma once

#include "core/base/language.h"
#include "core/base/result.h"
#include "core/cards/ability.h"

#include <QStringList>

/// Abilities as people read and type them. Reading what was written gives the same abilities.
namespace everzone {

/// With its capital and its full stop. The ability must be valid.
QString sentenceOf(const Ability& ability, Language language = currentLanguage());
QString sentencesOf(const QList<Ability>& abilities, Language language = currentLanguage(),
                    const QString& separator = QStringLiteral(" "));

/// A stretch of text that was not understood, or that breaks a rule.
struct Misreading {
    qsizetype start = 0;
    qsizetype length = 0;
    QString message;
};

struct ReadSentence {
    qsizetype start = 0;
    qsizetype length = 0;
    QList<Ability> abilities; ///< Several where effects are joined by "and"; none with a misreading.
    std::optional<Misreading> misreading;
    Language language = Language::English; ///< In which most of it was understood.
};

/// Each sentence of a text, in either language. With a kind, the rules that depend on the card are checked too.
/// `knownTypes` are understood whatever their capitals, and in the plural.
QList<ReadSentence> readSentences(const QString& text, std::optional<Kind> kind = {},
                                  const QStringList& knownTypes = {});

/// All of the text or nothing. An error names the sentence, the words and the nearest forms that are understood.
Result<QList<Ability>> abilitiesFromSentences(const QString& text, std::optional<Kind> kind = {},
                                              const QStringList& knownTypes = {});

} // namespace everzone
