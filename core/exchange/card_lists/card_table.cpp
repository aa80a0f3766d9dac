#include "core/exchange/card_lists/card_table.h"

#include "core/cards/card_words.h"
#include "core/cards/collector/own_fields.h"
#include "core/cards/field_table.h"
#include "core/exchange/card_lists/card_headings.h"
#include "core/exchange/tables/xlsx_writer.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct XlsxWriting {
    Q_DECLARE_TR_FUNCTIONS(XlsxWriting)
};

double widthOf(Field field)
{
    if (specOf(field).type == FieldType::Paragraph)
        return 40;
    if (field == Field::NameIt || field == Field::NameEn || field == Field::Terrain)
        return 28;
    return numberMember(field) ? 11 : 18;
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
    case Field::Types:
        return XlsxWriting::tr("Words such as Drone, with commas between them.");
    default:
        return nameOf(field);
    }
}

/// The columns for these cards in one style. Its thread speaks the style's language while it lives.
class CardColumns {
public:
    CardColumns(const std::vector<const Card*>& cards, const ListStyle& style)
        : m_scope(style.language.value_or(currentLanguage())), m_isWorded(style.language)
    {
        for (const Field field : cardFields) {
            if (!style.isForSharing || !specOf(field).has(Private))
                m_fields << field;
        }
        if (!style.isForSharing)
            m_ownFields = ownFieldsOf(cards);
    }

    QList<XlsxColumn> columns() const
    {
        QList<XlsxColumn> columns;
        for (const Field field : m_fields)
            columns.append({headingOf(field), widthOf(field), numberMember(field) != nullptr, nameOf(field),
                            hintFor(field), choicesOf(field)});
        for (const QString& name : m_ownFields) {
            const bool readsAsOther = fieldsOfHeadings({name}).first() || ownFieldOfHeading(name) != name;
            columns.append({readsAsOther ? ownFieldPrefix.toString() + name : name});
        }
        return columns;
    }

    QStringList cellsOf(const Card& card) const
    {
        QStringList cells;
        cells.reserve(m_fields.size() + m_ownFields.size());
        for (const Field field : m_fields)
            cells << cellOf(card, field);
        for (const QString& name : m_ownFields)
            cells << card.extra.value(name);
        return cells;
    }

private:
    /// A label that wouldn't be read back as its field gives way to the id.
    QString headingOf(Field field) const
    {
        return m_isWorded && fieldsOfHeadings({nameOf(field)}).first() == field ? nameOf(field) : idOf(field);
    }

    QString cellOf(const Card& card, Field field) const
    {
        if (!m_isWorded || specOf(field).type != FieldType::Choice)
            return storedText(card, field);
        // A spreadsheet's list of choices can't hold a comma.
        return shownText(card, field).replace(", ", " + ");
    }

    QStringList choicesOf(Field field) const
    {
        QStringList choices;
        const auto add = [&](auto member, const auto& values) {
            Card card{.kind = Kind::Support};
            for (const auto value : values) {
                card.*member = value;
                choices << cellOf(card, field);
            }
        };
        if (field == Field::Kind)
            add(&Card::kind, allKinds);
        if (field == Field::Race)
            add(&Card::race, allRaces);
        if (field == Field::Applies)
            add(&Card::applies, allApplies);
        for (uint terrains = 1; field == Field::Terrain && terrains <= uint(everyTerrain.toInt()); ++terrains)
            add(&Card::terrain, std::array{Terrains::fromInt(terrains)});
        return choices;
    }

    LanguageScope m_scope;
    bool m_isWorded;
    QList<Field> m_fields;
    QStringList m_ownFields;
};

} // namespace

QList<QStringList> cardRows(const std::vector<const Card*>& cards, const ListStyle& style)
{
    const CardColumns table(cards, style);
    QList<QStringList> rows(1);
    for (const XlsxColumn& column : table.columns())
        rows.first() << column.heading;
    for (const Card* card : cards)
        rows << table.cellsOf(*card);
    return rows;
}

Result<QByteArray> cardsXlsx(const std::vector<const Card*>& cards, Progress* progress, const ListStyle& style)
{
    const CardColumns table(cards, style);
    return xlsxBytes({XlsxWriting::tr("Cards"), table.columns(), std::ssize(cards),
                      [&](qsizetype row) { return table.cellsOf(*cards[row]); }},
                     progress);
}

} // namespace everzone
