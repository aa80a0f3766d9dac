#include "core/exchange/deck_lists/typed_count.h"

#include <QRegularExpression>

#include <limits>

namespace everzone {
namespace {

struct CountForm {
    QRegularExpression pattern;
    bool isPlain = false; ///< Whether it is a count even before a name that no card bears.
};

/// In a shape, N is the number, NAME the rest, TIMES a multiplication sign and COPIES a word such as "copies".
CountForm form(QString shape, bool isPlain)
{
    shape.replace("NAME", R"((?<rest>\S(?:.*?\S)??))");
    shape.replace("TIMES", "[x×✕✖*]");
    shape.replace("COPIES", R"((?:cop(?:y|ies|ia|ie)|cards?|cart[ae]|volt[ae]|times|pezz[oi]|pz\.?|pcs?\.?))");
    shape.replace("N", R"((?<count>\d+)(?:[.,]0{1,2})?(?!\d))");
    return {QRegularExpression(QRegularExpression::anchoredPattern(shape), QRegularExpression::CaseInsensitiveOption),
            isPlain};
}

const QList<CountForm>& countForms()
{
    static const QList<CountForm> forms{
        form(R"(N\s*TIMES[\s:,;|]+(?:[-–—]\s+)?NAME)", true),
        form(R"(N\s*[×✕✖*]NAME)", true),
        form(R"(N\s*COPIES[\s:]+(?:(?:of|di)\s+)?NAME)", true),
        form(R"(N\s*(?:[,;:|=](?!\d)|[.)]\s|[-–—]\s)\s*NAME)", true),
        form(R"(N\s+NAME)", true),
        form(R"(TIMES\s*N[\s:,;|]+(?:[-–—]\s+)?NAME)", true),
        form(R"([(\[]\s*TIMES?\s*N\s*(?:TIMES|COPIES)?\s*[)\]]\s*NAME)", true),
        form(R"((?:nr?[.°º]?|q\.?t[aày]'?[.:]?)\s*N\s+NAME)", true),
        form(R"(NAME(?:\s*[,;:|]|\s+[-–—])?\s+TIMES\s*N)", true),
        form(R"(NAME(?:\s*[,;:|]|\s+[-–—])?\s+N\s*(?:TIMES|COPIES))", true),
        form(R"(NAME\s*[(\[]\s*TIMES?\s*N\s*(?:TIMES|COPIES)?\s*[)\]])", true),
        form(R"(NAME\s*(?:[\t:;,|=×→]|\s-\s|[–—…]|\s[-=]>|\.{2,})\s*N)", true),
        form(R"(NAME\s+N)", false),
        form(R"(NAME[,;:|]?TIMES\s*N)", false),
        form(R"(N\s*[x.,;:|)–—-]NAME)", false),
        form(R"(N(?=\pL)NAME)", false),
    };
    return forms;
}

std::optional<TypedCount> countBy(const CountForm& form, const QString& line)
{
    const QRegularExpressionMatch match = form.pattern.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return TypedCount{match.captured("rest"), countFromDigits(match.capturedView(u"count")), true};
}

std::optional<TypedCount> countInWords(const QString& line)
{
    static const QStringList numbers = QString("one|un|uno|una two|due three|tre four|quattro five|cinque six|sei "
                                               "seven|sette eight|otto nine|nove ten|dieci eleven|undici twelve|dodici")
                                           .split(u' ');
    const QString word = line.section(u' ', 0, 0);
    for (int index = 0; index < numbers.size(); ++index) {
        if (word != line && numbers[index].split(u'|').contains(word, Qt::CaseInsensitive))
            return plainCount(QString::number(index + 1) + line.sliced(word.size()));
    }
    return std::nullopt;
}

} // namespace

QList<TypedCount> possibleCounts(const QString& line)
{
    QList<TypedCount> readings{{line}};
    for (const CountForm& form : countForms()) {
        if (const auto reading = countBy(form, line))
            readings << *reading;
    }
    if (const auto reading = countInWords(line))
        readings << *reading;
    return readings;
}

TypedCount plainCount(const QString& line)
{
    for (const CountForm& form : countForms()) {
        if (const auto reading = form.isPlain ? countBy(form, line) : std::nullopt)
            return *reading;
    }
    return {line};
}

int countFromDigits(QStringView digits)
{
    bool fits = false;
    const int count = digits.toInt(&fits);
    return fits ? count : std::numeric_limits<int>::max();
}

} // namespace everzone
