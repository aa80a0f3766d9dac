#include "core/exchange/card_lists/card_list.h"

#include "core/exchange/card_lists/card_import.h"

namespace everzone {

Result<std::vector<Card>> readCardList(const QByteArray& bytes, const QString& fileName)
{
    Result<ImportPlan> plan = planImport(bytes, Catalogue());
    if (const Status status = plan ? plan->check() : plan.error(); !status)
        return status.error().within(fileName);
    std::vector<Card> cards;
    for (Edit<Card>& edit : plan->edits)
        cards.push_back(std::move(*edit.after));
    return cards;
}

} // namespace everzone
