#include "core/base/text_decoding.h"

#include "core/base/fill.h"

#include <QCoreApplication>
#include <QStringConverter>

#include <unicode/ucnv.h>

#include <algorithm>

namespace everzone {
namespace {

struct TextDecoding {
    Q_DECLARE_TR_FUNCTIONS(TextDecoding)
};

/// A rule and no guess: the detectors of ICU and uchardet take short Italian lists for other languages. One accent or
/// quote in UTF-8 makes the file UTF-8, so that a stray byte is refused and doesn't garble all the others.
QString usualEncodingOf(const QByteArray& bytes)
{
    const char16_t firstLetter = bytes.size() < 2 ? 0 : std::max<quint8>(bytes[0], bytes[1]);
    if (const auto unicode = QStringConverter::encodingForData(bytes, firstLetter))
        return QStringConverter::nameForEncoding(*unicode);
    const auto isUtf8 = [](quint8 first, quint8 next) {
        return (first == 0xc3 && next >> 6 == 2) || (first == 0xe2 && next == 0x80);
    };
    return bytes.isValidUtf8() || std::ranges::adjacent_find(bytes, isUtf8) != bytes.end() ? "UTF-8" : "Windows-1252";
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes, QString* encoding, const QString& named)
{
    const QString name = named.isEmpty() ? usualEncodingOf(bytes) : named;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(qUtf8Printable(name), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status))
        return Error{"unknown-encoding", fill(TextDecoding::tr("There is no encoding “%1”. The usual ones are: %2."),
                                              name, commonEncodings().join(", "))};
    QString text(bytes.size(), Qt::Uninitialized);
    auto* const start = reinterpret_cast<UChar*>(text.data());
    UChar* end = start;
    const char* source = bytes.constData();
    ucnv_toUnicode(converter.getAlias(), &end, start + text.size(), &source, source + bytes.size(), nullptr, 1,
                   &status);
    text.truncate(end - start);

    // Any bytes at all are Windows-1252: only their control characters show that they are no text.
    const char16_t lowest = name.startsWith(u"UTF", Qt::CaseInsensitive) ? 1 : u'\t';
    if (std::ranges::any_of(std::as_const(text), [&](QChar unit) { return unit.unicode() < lowest; }) ||
        (U_FAILURE(status) && bytes.contains('\0')))
        return Error{"not-text", TextDecoding::tr("This is not a text file, or it is damaged.")};
    if (U_FAILURE(status))
        return Error{
            "bad-encoding",
            fill(TextDecoding::tr("This line is not valid %1. Retype it, or save the file again as UTF-8."), name),
            fill(TextDecoding::tr("line %1"), text.count(u'\n') + 1)};
    // Some programs add a mark to a file that already has one.
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    if (encoding)
        *encoding = name;
    return text;
}

QStringList commonEncodings()
{
    return {"UTF-8", "Windows-1252", "Macintosh", "IBM850", "ISO-8859-15", "UTF-16LE", "UTF-16BE"};
}

} // namespace everzone
