#include "core/cards/collector/printed_values.h"

#include "core/base/fill.h"
#include "core/cards/field_table.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace everzone {
namespace {

struct PrintedValues {
    Q_DECLARE_TR_FUNCTIONS(PrintedValues)
};

} // namespace

QString printedSignFrom(QStringView text, Kind kind, Field numberField)
{
    static const QRegularExpression form(R"(\A(?:\+|([-−–]))? ?(?:([xX×])|[*∗★])\z)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toString());
    const bool isNegative = match.hasCaptured(1);
    if (!match.hasMatch() || !specOf(numberField).has(OnFace) ||
        (isNegative && boundsOf(kind, numberField).lowest >= 0))
        return {};
    return QString(isNegative ? "-" : "") + (match.hasCaptured(2) ? u'X' : u'*');
}

QString printedNotice(const Card& card)
{
    QStringList sentences;
    for (const Field field : numberFields) {
        if (isPrintedAsSign(card, field))
            sentences << fill(PrintedValues::tr("%1 is printed as %2, and counts as %3."), nameOf(field),
                              shownText(card, field), card.*numberMember(field));
    }
    return sentences.join(u' ');
}

} // namespace everzone
