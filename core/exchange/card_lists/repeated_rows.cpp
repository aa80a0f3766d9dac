#include "core/exchange/card_lists/repeated_rows.h"

#include "core/cards/card_vocabulary.h"
#include "core/cards/folding.h"

#include <algorithm>

namespace everzone {
namespace {

/// What may differ between two printings of one card.
constexpr std::array printingFields{Field::Set, Field::Rarity, Field::Artist, Field::Picture, Field::WholePicture};

} // namespace

bool tellCopiesApart(const CardEntry& one, const CardEntry& other)
{
    const auto differs = [&](Field field) {
        return fold(one[field].value_or(QString())) != fold(other[field].value_or(QString()));
    };
    return one.extra != other.extra || differs(Field::Notes) || std::ranges::any_of(printingFields, differs);
}

QString joinedValues(const QString& values, const QString& more)
{
    const QString separator = ", ";
    if (isBlank(values))
        return more;
    if (isBlank(more) ||
        QString(separator + values.trimmed() + separator).contains(separator + more.trimmed() + separator))
        return values;
    return values.trimmed() + separator + more.trimmed();
}

std::optional<CardEntry> withRowAdded(CardEntry earlier, const CardEntry& later, const Card& soFar,
                                      const Card& laterCard, const Card* stored)
{
    for (int index = 0; index < fieldCount; ++index) {
        const auto field = Field(index);
        if (!later.fills(field) || field == Field::Code)
            continue;
        if (!earlier.fills(field)) {
            earlier[field] = later[field];
        } else if (field == Field::Owned) {
            earlier[field] = QString::number(soFar.owned + laterCard.owned);
        } else if (field == Field::Notes) {
            earlier[field] = joinedValues(*earlier[field], *later[field]);
        } else if (std::ranges::count(printingFields, field) > 0) {
            // The first row's stands, unless a later one names what the card has.
            if (stored && textIn(*stored, field) && fold(*textIn(*stored, field)) == fold(*later[field]))
                earlier[field] = later[field];
        } else if (fold(storedText(soFar, field)) != fold(storedText(laterCard, field))) {
            return std::nullopt;
        }
    }
    for (auto own = later.extra.begin(); own != later.extra.end(); ++own)
        earlier.extra[own.key()] = joinedValues(earlier.extra.value(own.key()), own.value());
    return earlier;
}

} // namespace everzone
