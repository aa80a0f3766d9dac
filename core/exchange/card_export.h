#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/cards/catalogue.h"
#include "core/exchange/card_lists/card_table.h"

#include <QJsonArray>

namespace everzone {

QJsonArray cardsToJson(const std::vector<const Card*>& cards, const ListStyle& style = {});

/// Writes some of the catalogue's cards in the format that the path's ending names: .csv, .tsv, .xlsx, .json, or .xml
/// for Cockatrice. With no cards, a list is a blank template.
Status exportCards(const QString& path, const std::vector<const Card*>& cards, const Catalogue& catalogue,
                   Progress* progress = nullptr, const ListStyle& style = {});

} // namespace everzone
