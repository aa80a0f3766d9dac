#pragma once

#include "core/cards/card.h"

#include <QHash>
#include <QVariantList>

/// How a card lies in a row of the table `cards`: a column for each listed field, as the field table has them.
namespace everzone {

/// For the statements below, in the order of their placeholders.
QVariantList columnValuesOf(const Card& card);

/// Drops the last values where the columns' defaults will do: binding a value is most of an insert's cost.
void dropDefaults(QVariantList& values);

/// For so many of the first values.
const QString& insertCardSql(qsizetype values);
/// After the values comes the code of the card to replace.
const QString& updateCardSql();

/// Gives each card as one value, for cardOfRow(). A set comes as its id, so that its cards share one name.
const QString& selectCardsSql();
Card cardOfRow(const QByteArray& row, const QHash<int, QString>& setNames);

} // namespace everzone
