#pragma once

#include "core/cards/card.h"

#include <QStringList>

#include <optional>

/// Values as collectors type them: Italian or English, in any case, in full or shortened. Each function gives nothing
/// for what it doesn't know; none takes a near miss.
namespace everzone {

/// The folded runs of letters and digits.
QStringList wordsOf(QStringView text);

/// Nothing but spaces, or a lone dash.
bool isBlank(QStringView text);
/// Blank, or such as "n/a" and "nessuno": for values that are not free text.
bool meansNoValue(QStringView text);

std::optional<Kind> kindFromWords(QStringView text);
/// The terrain that a kind such as "Mare Base" names; else none.
Terrains terrainInKind(QStringView text);
std::optional<Race> raceFromWords(QStringView text);
std::optional<Terrains> terrainsFromWords(QStringView text);
std::optional<Applies> appliesFromWords(QStringView text);
std::optional<bool> tickFromWords(QStringView text);

/// "4", "+4", "4.0", "4,00" and "1.2E+01"; not "2,5", nor "1.000", which may be one or a thousand.
std::optional<int> wholeNumberFrom(QStringView text);

} // namespace everzone
