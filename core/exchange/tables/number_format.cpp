#include "core/exchange/tables/number_format.h"

#include "core/exchange/tables/spreadsheet_cells.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace everzone {
namespace {

/// Excel's own limit.
constexpr qsizetype longestCode = 255;

bool isDigitSymbol(QChar symbol)
{
    return symbol == u'0' || symbol == u'#' || symbol == u'?';
}

} // namespace

NumberFormat::NumberFormat(int id, const QString& code)
{
    static const QRegularExpression token(R"(\x22[^\x22]*\x22?|[\\_*].|\[[^\]]*\]|General|Standard|E[+-]|[?#]/|.)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (code.isEmpty()) {
        if ((id >= 14 && id <= 17) || id == 22)
            m_meaning = Meaning::Date;
        else if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
            m_meaning = Meaning::Time;
        else if (id == 9 || id == 10)
            m_meaning = Meaning::Percentage;
        else if (id == 2 || id == 4)
            *this = NumberFormat(id, "0.00");
        return;
    }
    m_sections.emplace_back();
    for (const QRegularExpressionMatch& match : token.globalMatch(code.left(longestCode)))
        readToken(match.captured());
}

void NumberFormat::readToken(const QString& token)
{
    static const QRegularExpression condition(R"(\A\[([<>=]+)([-0-9.]+)\]\z)");
    Section& section = m_sections.last();
    const QChar first = token.front().toLower();
    if (first == u'"' || first == u'\\') {
        section.add(u'L', first == u'"' ? token.section(u'"', 1, 1) : token.sliced(1));
    } else if (const auto match = condition.match(token); match.hasMatch()) {
        section.comparison = match.captured(1);
        section.bound = match.captured(2).toDouble();
    } else if (token.startsWith(u"[$")) {
        section.add(u'L', token.sliced(2).chopped(1).section(u'-', 0, 0));
    } else if (first == u'[' || first == u'_' || first == u'*' || first == u',') {
        // Colours, padding and groups of thousands change no value.
    } else if (token.size() > 1) {
        // Exponents and fractions are read as the plain number too.
        section.add(u'G');
    } else if (first == u';') {
        m_sections.emplace_back();
    } else if (first == u'd' || first == u'y' || (first == u'm' && m_meaning == Meaning::Quantity)) {
        m_meaning = Meaning::Date;
    } else if (first == u'h' || first == u's' || first == u'm') {
        m_meaning = m_meaning == Meaning::Date ? Meaning::Date : Meaning::Time;
    } else if (first == u'%') {
        m_meaning = Meaning::Percentage;
    } else {
        section.add(isDigitSymbol(first) || first == u'.' || first == u'@' ? first : QChar(u'L'), token);
    }
}

void NumberFormat::Section::add(QChar symbol, const QString& literal)
{
    symbols += symbol;
    literals << literal;
}

bool NumberFormat::Section::admits(double number) const
{
    return comparison.isEmpty() || comparison.contains(number < bound ? u'<' : number > bound ? u'>' : u'=');
}

QString NumberFormat::Section::show(double number, const QString& plain) const
{
    const bool isPlain = symbols.contains(u'G') || symbols.contains(u'@');
    const qsizetype point = symbols.contains(u'.') ? symbols.indexOf(u'.') : symbols.size();
    const qsizetype firstDigit = std::ranges::find_if(symbols, isDigitSymbol) - symbols.begin();
    const auto decimals = std::count_if(symbols.begin() + point, symbols.end(), isDigitSymbol);
    const QString digits = QString::number(std::abs(number), 'f', int(decimals));
    QString whole = digits.section(u'.', 0, 0);
    QString fraction = digits.section(u'.', 1);
    if (whole == u"0" && symbols.contains(u'0'))
        whole.clear();

    // From the right, so that literals can stand between digits and the first symbol takes all that are left.
    QString shown;
    bool showsDecimals = false;
    for (qsizetype at = symbols.size() - 1; at >= 0; --at) {
        const QChar symbol = symbols[at];
        if (symbol == u'G' || symbol == u'@') {
            shown.prepend(plain);
        } else if (symbol == u'L' || (at == point && !isPlain && (showsDecimals || decimals == 0))) {
            shown.prepend(literals[at]);
        } else if (isDigitSymbol(symbol) && !isPlain) {
            QString& left = at > point ? fraction : whole;
            const QString taken = at == firstDigit && at < point ? left : left.right(1);
            left.chop(taken.size());
            showsDecimals = showsDecimals || (at > point && (symbol == u'0' || taken != u"0"));
            if (at < point || showsDecimals)
                shown.prepend(taken.isEmpty() && symbol == u'0' ? QString(u'0') : taken);
        }
    }
    return shown;
}

QString NumberFormat::showNumber(const QString& stored, bool isFrom1904) const
{
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return stored;
    const double days = std::clamp(number, 0.0, 1e6);
    if (m_meaning == Meaning::Date)
        return (isFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).addDays(qint64(days)).toString(Qt::ISODate);
    if (m_meaning == Meaning::Time)
        return QTime(0, 0).addSecs(qRound(std::fmod(days, 1) * 24 * 60 * 60)).toString(Qt::ISODate);
    if (m_meaning == Meaning::Percentage)
        return QString::number(number * 100, 'g', 15) + u'%';
    if (m_sections.isEmpty())
        return numberText(stored);

    // The sections are for positive numbers, negative ones and zero, unless they state conditions.
    qsizetype chosen = number < 0 ? 1 : number == 0 ? 2 : 0;
    const bool hasConditions = !m_sections.first().comparison.isEmpty();
    if (hasConditions)
        chosen = std::ranges::find_if(m_sections, [&](const Section& each) { return each.admits(number); }) -
                 m_sections.begin();
    if (chosen >= m_sections.size() || m_sections[chosen].symbols.contains(u'@'))
        chosen = 0;
    const QString shown = m_sections[chosen].show(number, QString::number(std::abs(number), 'g', 15)).trimmed();
    if (shown.isEmpty())
        return numberText(stored);
    return number < 0 && (chosen == 0 || hasConditions) ? u'-' + shown : shown;
}

QString NumberFormat::showText(const QString& stored) const
{
    if (m_sections.isEmpty() || m_sections.last().symbols.count(u'@') != 1)
        return stored;
    return m_sections.last().show(0, stored);
}

} // namespace everzone
