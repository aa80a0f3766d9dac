#include "core/decks/fingerprint.h"

#include "core/cards/folding.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <map>

namespace everzone {
namespace {

QString identityOf(const DeckLine& line)
{
    return line.code.isEmpty() ? 'n' + fold(line.name)
                               : 'c' + line.code.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

DeckLines canonicalLines(const DeckLines& lines)
{
    std::map<QString, DeckLine> merged;
    for (const DeckLine& line : lines) {
        if (const auto [place, isNew] = merged.try_emplace(identityOf(line), line); !isNew)
            place->second.count += line.count;
    }
    DeckLines sorted;
    for (const auto& [identity, line] : merged)
        sorted.append(line);
    return sorted;
}

QString fingerprintOf(const DeckLines& lines)
{
    constexpr int digits = 12;
    constexpr int digitsInGroup = 4;

    QByteArray text;
    for (const DeckLine& line : canonicalLines(lines)) {
        const QByteArray identity = identityOf(line).toUtf8();
        text += QByteArray::number(line.count) + ' ' + QByteArray::number(identity.size()) + ' ' + identity + '\n';
    }
    auto bits = qFromBigEndian<quint64>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());

    QString fingerprint;
    for (int digit = 0; digit < digits; ++digit, bits <<= 5) {
        if (digit > 0 && digit % digitsInGroup == 0)
            fingerprint += '-';
        fingerprint += base32Digits[static_cast<qsizetype>(bits >> 59)];
    }
    return fingerprint;
}

} // namespace everzone
