#include "app/cli/found_cards.h"

#include "core/search/card_index.h"
#include "core/search/query_parser.h"

#include <algorithm>

namespace everzone::cli {

Result<std::vector<const Card*>> foundCards(Context& context, const QStringList& queryWords)
{
    const Result<Catalogue> catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    const Result<Query> query = readQuery(queryWords.join(u' '), catalogue->ownFieldNames());
    RETURN_IF_ERROR(query);
    if (query->isEmpty())
        return catalogue->cards();
    std::vector<const Card*> found = CardIndex(*catalogue).find(*query, {}, CardIndex::HiddenSets::Included);
    // Scripts get the order of plain text, which any language can check and merge by.
    std::ranges::sort(found,
                      [](const Card* left, const Card* right) { return compareCodes(left->code, right->code) < 0; });
    return found;
}

} // namespace everzone::cli
