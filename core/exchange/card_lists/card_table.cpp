#include "core/exchange/card_lists/card_table.h"

#include "core/cards/card_field.h"
#include "core/cards/card_words.h"
#include "core/exchange/tables/xlsx_writer.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct XlsxWriting {
    Q_DECLARE_TR_FUNCTIONS(XlsxWriting)
};

double widthOf(Field field)
{
    if (field >= Field::TextIt && field <= Field::FlavourEn)
        return 40;
    if (field == Field::NameIt || field == Field::NameEn)
        return 28;
    return numberMember(field) ? 11 : 15;
}

QStringList choicesOf(Field field)
{
    QStringList choices;
    const auto add = [&](const auto& values) {
        for (const auto value : values)
            choices << idOf(value);
    };
    if (field == Field::Kind)
        add(allKinds);
    if (field == Field::Race)
        add(allRaces);
    if (field == Field::Applies)
        add(allApplies);
    for (uint terrains = 1; field == Field::Terrain && terrains <= uint(everyTerrain.toInt()); ++terrains)
        choices << idsOf(Terrains::fromInt(terrains)).join(u'+');
    return choices;
}

QString hintFor(Field field)
{
    switch (field) {
    case Field::Code:
        return XlsxWriting::tr("Leave it empty and the card is given one.");
    case Field::NameIt:
    case Field::NameEn:
        return XlsxWriting::tr("A name in one language is enough.");
    case Field::Race:
        return XlsxWriting::tr("Empty for locations and neutral supports.");
    case Field::Attack:
    case Field::Defence:
    case Field::Range:
        return XlsxWriting::tr("Empty for locations. A support's may be negative.");
    case Field::Applies:
        return XlsxWriting::tr("Only for supports: own army, each own unit, or enemy armies.");
    case Field::Turns:
        return XlsxWriting::tr("Only for locations.");
    default:
        return nameOf(field);
    }
}

QStringList cellsOf(const Card& card)
{
    QStringList cells;
    cells.reserve(cardFields.size());
    for (const Field field : cardFields)
        cells << storedText(card, field);
    return cells;
}

} // namespace

QList<QStringList> cardRows(const std::vector<const Card*>& cards)
{
    QList<QStringList> rows(1);
    for (const Field field : cardFields)
        rows.first() << idOf(field);
    for (const Card* card : cards)
        rows << cellsOf(*card);
    return rows;
}

Result<QByteArray> cardsXlsx(const std::vector<const Card*>& cards, Progress* progress)
{
    XlsxSheet sheet{
        XlsxWriting::tr("Cards"), {}, std::ssize(cards), [&](qsizetype row) { return cellsOf(*cards[row]); }};
    for (const Field field : cardFields)
        sheet.columns.append({idOf(field), widthOf(field), numberMember(field) != nullptr, nameOf(field),
                              hintFor(field), choicesOf(field)});
    return xlsxBytes(sheet, progress);
}

} // namespace everzone
