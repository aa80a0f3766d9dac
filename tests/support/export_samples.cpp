#include "tests/support/export_samples.h"

#include "core/exchange/card_lists/card_list.h"
#include "core/exchange/deck_file.h"
#include "tests/support/test.h"

namespace everzone::test {

DeckExport sampleExport(const QString& name)
{
    static const Catalogue catalogue(*readCardList(contentsOf(dataPath("catalogue.csv")), "catalogue.csv"));
    DeckExport wanted{.deck = *readDeckFile(dataPath("decks/" + name + ".txt"), catalogue), .catalogue = catalogue};
    wanted.deck.name = "Orbit";
    return wanted;
}

DeckExport exportWithRecruits(int count)
{
    QList<Card> recruits;
    for (int number = 1; number <= count; ++number)
        recruits += unitCalled(QString::asprintf("R-%03d", number), QString::asprintf("Recruit %03d", number));
    DeckExport wanted = sampleExport();
    addCards(wanted, recruits);
    return wanted;
}

Card unitCalled(const QString& code, const QString& name)
{
    return {.code = code, .name = {name, name}, .race = Race::Numan, .terrain = Terrain::Land, .resources = 1};
}

void addCards(DeckExport& wanted, const QList<Card>& cards)
{
    QList<Edit<Card>> edits;
    for (const Card& card : cards) {
        edits.append({{}, card});
        wanted.deck.lines.append({card.code, 1});
    }
    wanted.catalogue = wanted.catalogue.edited(edits, wanted.catalogue.sets());
}

} // namespace everzone::test
