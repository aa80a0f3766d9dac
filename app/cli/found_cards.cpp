#include "app/cli/found_cards.h"

#include "core/search/card_index.h"
#include "core/search/query_parser.h"

namespace everzone::cli {

Result<std::vector<const Card*>> foundCards(Context& context, const QStringList& queryWords)
{
    const Result<Query> query = readQuery(queryWords.join(u' '));
    RETURN_IF_ERROR(query);
    const Result<Catalogue> catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    if (query->isEmpty())
        return catalogue->cards();
    return CardIndex(*catalogue).find(*query, {}, CardIndex::HiddenSets::Included);
}

} // namespace everzone::cli
