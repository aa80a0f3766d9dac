#pragma once

#include "core/cards/card_field.h"

#include <QStringList>

namespace everzone {

/// The field that each column fills; none for a column that is ignored.
using ColumnFields = QList<std::optional<Field>>;

/// Reads headings as Italian and English collectors type them. A heading that could mean something else, such as
/// "Costo" or "Numero", gives way to a plainer one for the same field.
ColumnFields fieldsOfHeadings(const QStringList& headings);

/// Whether a column tells which card a row is about.
bool identifiesCards(const ColumnFields& fields);

/// How many different fields the row names, if it can be a row of headings; else 0.
int headingScore(const QStringList& cells);

/// Titles and notes may come first, but no more of them than this.
inline constexpr int rowsSearchedForHeadings = 40;

} // namespace everzone
