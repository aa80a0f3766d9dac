#include "core/exchange/card_list.h"

#include "core/exchange/card_import.h"

namespace everzone {
namespace {

Result<std::vector<Card>> cardsOf(const QByteArray& bytes)
{
    const Result<Workbook> workbook = readWorkbook(bytes);
    RETURN_IF_ERROR(workbook);
    const QList<SheetLayout> layouts = detectLayouts(*workbook);
    RETURN_IF_ERROR(requireHeadings(*workbook, layouts));
    Result<ImportPlan> plan = planImport(*workbook, layouts, Catalogue());
    RETURN_IF_ERROR(plan);
    RETURN_IF_ERROR(plan->check());
    std::vector<Card> cards;
    for (Edit<Card>& edit : plan->edits)
        cards.push_back(std::move(*edit.after));
    return cards;
}

} // namespace

Result<std::vector<Card>> readCardList(const QByteArray& bytes, const QString& fileName)
{
    Result<std::vector<Card>> cards = cardsOf(bytes);
    if (!cards)
        return cards.error().within(fileName);
    return cards;
}

} // namespace everzone
