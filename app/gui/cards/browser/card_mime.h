#pragma once

#include "core/cards/card.h"

#include <QStringList>

#include <vector>

class QMimeData;

namespace everzone {

/// What dragged cards carry: their codes in UTF-8, one a line.
inline const QString cardCodesMimeType = QStringLiteral("application/x-everzone-card-codes");

/// The caller owns it.
QMimeData* mimeDataOfCards(const std::vector<const Card*>& cards);
/// Empty if the data holds no cards.
QStringList cardCodesIn(const QMimeData& data);

} // namespace everzone
