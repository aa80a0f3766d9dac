#include "core/exchange/card_lists/resaved_codes.h"

#include "core/base/fill.h"

#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

/// From 1; 0 if the word is no month in Italian or English.
int monthOf(const QString& word)
{
    static const QStringList months =
        QString("gen feb mar apr mag giu lug ago set ott nov dic jan feb mar apr may jun jul aug sep oct nov dec")
            .split(u' ');
    const qsizetype at = months.indexOf(word.toLower() == u"sept" ? QString("sep") : word.toLower());
    return at < 0 ? 0 : int(at % 12) + 1;
}

/// Which part was the day and which the month or year depends on the spreadsheet's language, so they have no order.
QString dateValue(int one, int other)
{
    return fill("%1/%2", std::min(one % 100, other % 100), std::max(one % 100, other % 100));
}

struct CodeValues {
    QStringList values;
    bool isAsSaved = false; ///< A number, or a date as only a spreadsheet would write it.
};

CodeValues valuesOf(const QString& code)
{
    static const QRegularExpression number(R"(\A[-+]?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?\z)");
    static const QRegularExpression date(
        R"(\A(\d{1,4}|\pL{3,4})\.?[-/ ](\d{1,4}|\pL{3,4})\.?(?:[-/ ](\d{1,4})(?:[ T][0:.]+)?)?\z)");
    static const QRegularExpression dottedDate(R"(\A(\d\d?)\.(\d\d?)\.(\d{2,4})\z)");
    if (code.contains(number))
        return {{QString::number(QString(code).replace(u',', u'.').toDouble(), 'g', 15)}, true};
    QRegularExpressionMatch match = date.match(code);
    if (!match.hasMatch())
        match = dottedDate.match(code);
    QList<int> parts;
    bool namesMonth = false;
    for (const QString& part : match.capturedTexts().mid(1)) {
        const bool isWord = part.front().isLetter();
        if (isWord && monthOf(part) == 0)
            return {};
        namesMonth = namesMonth || isWord;
        parts << (isWord ? monthOf(part) : part.toInt());
    }
    const auto fitsDate = [](int part) { return (part > 0 && part < 100) || part >= 1900; };
    if (parts.isEmpty() || !std::ranges::all_of(parts, fitsDate))
        return {};
    if (parts.size() == 2)
        return {{dateValue(parts[0], parts[1])}, namesMonth};

    const int year = parts.takeAt(parts[0] > 31 ? 0 : 2);
    // The spreadsheet added this year to a day and a month, or the first day to a month and a year.
    QStringList values{dateValue(parts[0], parts[1]) + fill("/%1", year % 100), dateValue(parts[0], parts[1])};
    if (parts.contains(1))
        values << dateValue(parts[0] * parts[1], year);
    return {values, true};
}

} // namespace

std::vector<const Card*> ResavedCodes::cardsBehind(const QString& code)
{
    const CodeValues typed = m_catalogue.size() > 0 ? valuesOf(code) : CodeValues();
    if (!typed.values.isEmpty() && !m_byValue) {
        m_byValue.emplace();
        for (const Card* card : m_catalogue.cards()) {
            for (const QString& value : valuesOf(card->code).values)
                m_byValue->insert(value, card);
        }
    }
    std::vector<const Card*> cards;
    for (const QString& value : typed.values) {
        for (const Card* card : m_byValue->values(value)) {
            // 3-12 and 12-3 are two codes, as long as neither has been through a spreadsheet.
            if ((typed.isAsSaved || valuesOf(card->code).isAsSaved) && std::ranges::count(cards, card) == 0)
                cards.push_back(card);
        }
    }
    std::ranges::sort(cards, {}, &Card::code);
    return cards;
}

} // namespace everzone
