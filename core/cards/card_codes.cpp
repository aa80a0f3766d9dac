#include "core/cards/card_codes.h"

#include "core/base/input_limits.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/card_words.h"
#include "core/cards/folding.h"

#include <QCryptographicHash>
#include <QRegularExpression>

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

/// Other libraries must arrive at the same code in every release: never change this.
QString codeMadeOf(const QString& foldedName, const QString& distinction)
{
    constexpr int markLength = 6;
    constexpr QStringView digits = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    QString letters = foldedName;
    letters.removeIf([](QChar character) { return character < u'a' || character > u'z'; });
    QString code = letters.left(3).toUpper().leftJustified(3, u'X') + u'-';
    const QByteArray hash =
        QCryptographicHash::hash(QString(foldedName + distinction).toUtf8(), QCryptographicHash::Sha256);
    for (int at = 0; at < markLength; ++at) {
        // A letter comes first, so that no spreadsheet takes the code for a date.
        const QStringView allowed = at == 0 ? digits.sliced(10) : digits;
        code += allowed[quint8(hash[at]) % allowed.size()];
    }
    return code;
}

} // namespace

bool isMadeUpCode(const Card& card)
{
    static const QRegularExpression form(R"(\A[A-Z]{3}-[A-Z][0-9A-Z]{5}\z)");
    return card.code.contains(form);
}

bool CodeProposer::take(const QString& code)
{
    if (m_catalogue.findByAnyCode(code) || m_reserved.contains(code.toCaseFolded()))
        return false;
    reserve(code);
    return true;
}

QString CodeProposer::forCard(const Card& card)
{
    const QString name = fold(card.name.in(Language::Italian));
    QString code = codeMadeOf(name, {});
    for (int attempt = 1; !take(code); ++attempt)
        code = codeMadeOf(
            name,
            QStringList{{}, idOf(card.kind), idOf(card.race), fold(card.set), QString::number(attempt)}.join(u'\n'));
    return code;
}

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
        if (take(proposed))
            return proposed;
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
