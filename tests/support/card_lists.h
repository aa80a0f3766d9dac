#pragma once

#include "core/base/result.h"
#include "core/cards/catalogue.h"

#include <QMap>

namespace everzone::test {

/// The cards of tests/data/catalogue.csv.
const Catalogue& catalogueOfTestCards();

/// What an import of the list makes of the test cards: each card that it adds or changes as a row of the product's
/// columns, with commas between them and none at the end; or the refusal's text.
QString importOutcome(const QByteArray& list);

/// The code that a new card of this name is given.
QString madeUpCode(const QString& name);

/// A zip file of these parts.
QByteArray zipOf(const QMap<QString, QByteArray>& parts);

} // namespace everzone::test
