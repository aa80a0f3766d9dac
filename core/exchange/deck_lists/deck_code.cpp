#include "core/exchange/deck_lists/deck_code.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/fingerprint.h"

#include <QCoreApplication>
#include <QtEndian>

#include <algorithm>

namespace everzone {
namespace {

struct DeckCode {
    Q_DECLARE_TR_FUNCTIONS(DeckCode)
};

constexpr QStringView prefix = u"EZ1";
constexpr int checksumBytes = 4;
constexpr int shortestCode = 10;
constexpr int sharedLengths = 16;

/// CRC-32 of the prefix and the payload, lowest byte first.
QByteArray checksumOf(const QByteArray& payload)
{
    quint32 crc = 0xffffffff;
    const QByteArray covered = prefix.toLatin1() + payload;
    for (const char byte : covered) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xedb88320 : 0);
    }
    QByteArray bytes(checksumBytes, '\0');
    qToLittleEndian(~crc, bytes.data());
    return bytes;
}

QString toBase32(const QByteArray& bytes)
{
    QString digits;
    quint32 pending = 0;
    int bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8 | static_cast<quint8>(byte);
        for (bits += 8; bits >= 5; bits -= 5)
            digits += base32Digits[pending >> (bits - 5) & 31];
    }
    if (bits > 0)
        digits += base32Digits[pending << (5 - bits) & 31];
    return digits;
}

std::optional<QByteArray> fromBase32(QStringView digits)
{
    QByteArray bytes;
    quint32 pending = 0;
    int bits = 0;
    for (const QChar digit : digits) {
        const qsizetype value = base32Digits.indexOf(digit);
        if (value < 0)
            return std::nullopt;
        pending = pending << 5 | static_cast<quint32>(value);
        bits += 5;
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(pending >> bits);
        }
    }
    // A spare digit, or a last one with spare bits set, is a typo that the checksum would never see.
    if (bits >= 5 || (pending & ((1U << bits) - 1)) != 0)
        return std::nullopt;
    return bytes;
}

/// With no white space, in capitals, and with the letters that stand for digits put right.
QString tidiedCode(QStringView code)
{
    QString digits = code.toString().toUpper();
    digits.removeIf([](QChar character) { return character.isSpace() || character.category() == QChar::Other_Format; });
    return digits.replace('O', '0').replace('I', '1').replace('L', '1');
}

std::optional<QByteArray> checkedPayload(QStringView digits)
{
    const auto bytes = fromBase32(digits);
    if (!bytes || bytes->size() < checksumBytes || !bytes->endsWith(checksumOf(bytes->chopped(checksumBytes))))
        return std::nullopt;
    return bytes->chopped(checksumBytes);
}

void appendNumber(QByteArray& bytes, qsizetype number)
{
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>((number & 0x7f) | 0x80);
    bytes += static_cast<char>(number);
}

std::optional<int> takeNumber(QByteArrayView& bytes)
{
    int number = 0;
    for (int shift = 0; shift < 28 && !bytes.isEmpty(); shift += 7) {
        const auto byte = static_cast<quint8>(bytes.front());
        bytes = bytes.sliced(1);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    return std::nullopt;
}

/// `text` holds the text of the line before, and receives this one's.
std::optional<DeckLine> takeLine(QByteArrayView& bytes, QByteArray& text)
{
    const auto lengths = takeNumber(bytes);
    if (!lengths || *lengths % sharedLengths > text.size() || *lengths / sharedLengths > bytes.size())
        return std::nullopt;
    text.truncate(*lengths % sharedLengths);
    text.append(bytes.first(*lengths / sharedLengths));
    bytes = bytes.sliced(*lengths / sharedLengths);
    const auto tally = takeNumber(bytes);
    if (!tally || *tally < 2 || text.isEmpty() || !text.isValidUtf8())
        return std::nullopt;

    const bool isName = *tally % 2 != 0;
    DeckLine line{.count = *tally / 2};
    (isName ? line.name : line.code) = QString::fromUtf8(text);
    if (line.count > limits::copiesInDeck || line.code.size() > limits::codeLength ||
        line.name.size() > limits::cellLength)
        return std::nullopt;
    return line;
}

} // namespace

QString deckCodeOf(const DeckLines& lines)
{
    QByteArray payload;
    QByteArray previous;
    for (const DeckLine& line : canonicalLines(lines)) {
        const QByteArray text =
            (line.code.isEmpty() ? line.name : line.code).normalized(QString::NormalizationForm_C).toUtf8();
        const qsizetype shared =
            std::min<qsizetype>(std::ranges::mismatch(text, previous).in1 - text.begin(), sharedLengths - 1);
        appendNumber(payload, (text.size() - shared) * sharedLengths + shared);
        payload += text.sliced(shared);
        appendNumber(payload, line.count * 2 + (line.code.isEmpty() ? 1 : 0));
        previous = text;
    }
    return prefix.toString() + toBase32(payload + checksumOf(payload));
}

bool looksLikeDeckCode(QStringView word)
{
    const auto isDigitOrLetter = [](QChar each) { return each.unicode() < 0x80 && each.isLetterOrNumber(); };
    if (word.size() >= shortestCode && word.startsWith(prefix.chopped(1), Qt::CaseInsensitive) && word[2].isDigit())
        return true;
    // One whose very beginning is mistyped shows in its length, or in a checksum that still fits.
    if (word.size() < shortestCode || !std::ranges::all_of(word, isDigitOrLetter))
        return false;
    return (word.size() > limits::codeLength && std::ranges::any_of(word, [](QChar each) { return each.isDigit(); })) ||
           checkedPayload(tidiedCode(word.sliced(prefix.size())));
}

Result<Deck> readDeckCode(QStringView code, const Catalogue& catalogue)
{
    const QString digits = tidiedCode(code);
    const auto payload = checkedPayload(QStringView(digits).mid(prefix.size()));
    if (!payload && digits.startsWith(prefix.chopped(1)) && digits.size() > 2 && digits[2].digitValue() > 1)
        return Error{
            "deck-code-version",
            fill(DeckCode::tr("This deck code is of version %1. Update the program to read it."), digits.mid(2, 1))};
    const Error mistyped{"deck-code-damaged",
                         DeckCode::tr("This deck code is mistyped or incomplete. Copy it again, all of it.")};
    if (!payload || !digits.startsWith(prefix))
        return mistyped;

    Deck deck;
    QByteArray text;
    for (QByteArrayView rest = *payload; !rest.isEmpty();) {
        auto line = takeLine(rest, text);
        if (!line || deck.lines.size() == limits::deckLines)
            return mistyped;
        deck.lines.append(*line);
    }
    if (canonicalLines(deck.lines).size() != deck.lines.size())
        return mistyped;
    for (DeckLine& line : deck.lines) {
        if (const Card* card = catalogue.findByAnyCode(line.code))
            line.code = card->code;
    }
    // A card's former code and its present one are one line.
    if (const DeckLines merged = canonicalLines(deck.lines); merged.size() < deck.lines.size())
        deck.lines = merged;
    return deck;
}

} // namespace everzone
