#pragma once

#include "core/cards/grammar/grammar.h"
#include "core/cards/grammar/tokens.h"

#include <span>

/// A type is any word, so the reader takes one only on evidence: quotes, a capital that stands out, or a type that it
/// knows. Otherwise "a random unit" would be a unit of the type "random".
namespace everzone::grammar {

/// What a token can mean as a type. Each is empty where it can't be taken so.
struct TypeReadings {
    QString beside; ///< Beside a noun: "Drone units".
    QString alone;  ///< As the noun: "your Drones".
    QString number; ///< Of `alone`: "one", "many", or empty for either.
    QString named;  ///< After "of type".
};

std::vector<TypeReadings> typeReadingsOf(std::span<const Token> sentence, const Grammar& grammar,
                                         const QStringList& knownTypes);

/// Bare where it is read back the same, and else in quotes.
QString writtenType(const QString& type, const Grammar& grammar);

} // namespace everzone::grammar
