#pragma once

#include "core/base/edit.h"
#include "core/base/result.h"
#include "core/decks/rule_options.h"

namespace everzone {

/// A deck of this size with its leader still fits a match.
inline constexpr int largestMinimumCards = 250;
inline constexpr std::array formatCommandPoints = commandPointChoices;

/// Its name, or that of the standard format.
QString nameOf(const Format& format);

/// The standard format's name, then those of the formats.
QStringList formatNames(const QList<Format>& formats);

/// What the format asks, in one line.
QString summaryOf(const Format& format);

/// The format of that name in any letter case. "Standard" and the empty name are the standard format.
std::optional<Format> findFormat(const QString& name, const QList<Format>& formats);

/// Refuses a name that a user's format cannot have.
Status checkFormatName(const QString& name);

/// Storing a format that someone handed out: it takes the place of its namesake, which it is an update of.
Edit<Format> formatImport(const Format& format, const QList<Format>& formats);

} // namespace everzone
