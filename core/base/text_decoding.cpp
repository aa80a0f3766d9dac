#include "core/base/text_decoding.h"

#include "core/base/fill.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace everzone {
namespace {

struct TextDecoding {
    Q_DECLARE_TR_FUNCTIONS(TextDecoding)
};

/// Without a byte-order mark, UTF-16 shows in the zero half of its Latin letters.
std::optional<QStringConverter::Encoding> unmarkedUtf16(QByteArrayView bytes)
{
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < sample; ++at)
        zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    if (zeros[1] * 4 > sample && zeros[0] * 8 < zeros[1])
        return QStringConverter::Utf16LE;
    if (zeros[0] * 4 > sample && zeros[1] * 8 < zeros[0])
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

/// Qt has this encoding only where it was built with ICU.
QString fromWindows1252(const QByteArray& bytes)
{
    static constexpr QStringView from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80];
    }
    return text;
}

/// Any bytes at all can be read as Windows-1252; only their control characters give away that they are not text.
bool looksBinary(QByteArrayView bytes)
{
    constexpr qsizetype bytesPerControl = 50;
    const auto isControl = [](char byte) { return quint8(byte) < ' ' && (byte < '\t' || byte > '\r'); };
    const qsizetype controls = std::ranges::count_if(bytes, isControl);
    return controls > 1 && controls * bytesPerControl > bytes.size();
}

/// UTF-8 with a few bad bytes: read as Windows-1252, each of its good accents would be garbled in silence.
Status refuseDamagedUtf8(const QByteArray& bytes, bool markedAsUtf8)
{
    qsizetype firstBadLine = 0;
    qsizetype lineNumber = 0;
    bool isUtf8 = markedAsUtf8;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype lineEnd = bytes.indexOf('\n', start);
        const QByteArrayView line(bytes.data() + start, (lineEnd < 0 ? bytes.size() : lineEnd) - start);
        ++lineNumber;
        if (line.isValidUtf8())
            isUtf8 = isUtf8 || std::ranges::any_of(line, [](char byte) { return (byte & 0x80) != 0; });
        else if (firstBadLine == 0)
            firstBadLine = lineNumber;
        start += line.size() + 1;
    }
    if (!isUtf8)
        return {};
    return Error{"bad-encoding",
                 TextDecoding::tr("This line is not UTF-8 like the rest of the file. Retype it, or save the file "
                                  "again as UTF-8."),
                 fill(TextDecoding::tr("line %1"), firstBadLine)};
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes, QString* encoding)
{
    auto found = QStringConverter::encodingForData(bytes);
    if (!found)
        found = unmarkedUtf16(bytes);
    const bool isWide = found && *found != QStringConverter::Utf8;
    const Error notText{"not-text", TextDecoding::tr("This is not a text file, or it is damaged.")};
    if (!isWide && bytes.contains('\0'))
        return notText;

    QString text;
    QString name;
    if (isWide || bytes.isValidUtf8()) {
        QStringDecoder decoder(found.value_or(QStringConverter::Utf8));
        text = decoder(bytes);
        name = decoder.name();
        if (isWide && (decoder.hasError() || bytes.size() % 2 != 0 || text.contains(QChar()) || !text.isValidUtf16()))
            return notText;
    } else if (looksBinary(bytes)) {
        return notText;
    } else {
        RETURN_IF_ERROR(refuseDamagedUtf8(bytes, found.has_value()));
        text = fromWindows1252(bytes);
        name = "Windows-1252";
    }
    // Some programs add a mark to a file that already has one.
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    if (encoding)
        *encoding = name;
    return text;
}

} // namespace everzone
