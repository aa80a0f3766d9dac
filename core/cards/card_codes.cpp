#include "core/cards/card_codes.h"

#include "core/base/input_limits.h"
#include "core/cards/card_vocabulary.h"

#include <algorithm>

namespace everzone {
namespace {

constexpr int mostDigits = 9;

QString initialsOf(const QString& set)
{
    const QStringList words = wordsOf(set);
    if (words.size() < 2)
        return words.value(0, "c").left(3).toUpper();
    QString initials;
    for (const QString& word : words.mid(0, 3))
        initials += word.front();
    return initials.toUpper();
}

} // namespace

void CodeProposer::reserve(const QString& code)
{
    m_reserved.insert(code.toCaseFolded());
}

QString CodeProposer::after(const QString& code)
{
    qsizetype digits = 0;
    while (digits < std::min<qsizetype>(code.size(), mostDigits) && code[code.size() - digits - 1].isDigit())
        ++digits;
    const QString stem = digits > 0 ? code.chopped(digits) : code + u'-';
    for (qint64 number = digits > 0 ? code.right(digits).toLongLong() + 1 : 2;; ++number) {
        const QString ending = QString::number(number).rightJustified(digits, u'0');
        QString proposed = stem.left(limits::codeLength - ending.size()) + ending;
        if (!m_catalogue.find(proposed) && !m_reserved.contains(proposed.toCaseFolded())) {
            reserve(proposed);
            return proposed;
        }
    }
}

QString CodeProposer::nextIn(const QString& set)
{
    QString& last = m_lastBySet[set];
    if (last.isEmpty()) {
        const auto& cards = m_catalogue.cards();
        const auto found = std::find_if(cards.rbegin(), cards.rend(), [&](const Card* card) {
            return card->set == set && card->code.back().isDigit();
        });
        last = found != cards.rend() ? (*found)->code : initialsOf(set) + "-000";
    }
    last = after(last);
    return last;
}

} // namespace everzone
