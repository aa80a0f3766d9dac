#include "app/render/pictures/picture_file.h"

#include "app/render/pictures/heic.h"
#include "core/base/files.h"
#include "core/base/fill.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <mutex>
#include <string_view>

namespace everzone {
namespace {

struct CardPicture {
    Q_DECLARE_TR_FUNCTIONS(CardPicture)
};

const QStringList endings{"png", "jpg", "jpeg", "webp", "tif", "tiff", "heic", "heif"};

QSize fitted(QSize size, int edge)
{
    return edge > 0 && std::max(size.width(), size.height()) > edge
               ? size.scaled(edge, edge, Qt::KeepAspectRatio).expandedTo({1, 1})
               : size;
}

/// The decoder fills what a JPEG lacks with grey, and reports nothing. The end mark is looked for after the headers,
/// where a camera's thumbnail has one of its own, and need not be last, since phones append a film clip.
bool reachesItsEndMark(const QByteArray& jpeg)
{
    constexpr char marker = '\xff';
    constexpr char startOfScan = '\xda';
    qsizetype at = 2;
    while (at >= 0 && at + 4 <= jpeg.size() && jpeg[at + 1] != startOfScan) {
        const qsizetype length = jpeg[at + 1] == marker ? 1 : 2 + qFromBigEndian<quint16>(jpeg.constData() + at + 2);
        at = jpeg.indexOf(marker, at + length);
    }
    return at >= 0 && jpeg.indexOf("\xff\xd9", at) >= 0;
}

Result<QImage> decodedByQt(QByteArray bytes, int longestEdge)
{
    // Qt's own limit is about half of ours. A 16-bit scan takes eight bytes a pixel.
    static std::once_flag limitRaised;
    std::call_once(limitRaised, QImageReader::setAllocationLimit, 8 * limits::picturePixels / limits::mebibyte + 1);

    QBuffer file(&bytes);
    QImageReader reader(&file);
    if (!endings.contains(QString::fromLatin1(reader.format())))
        return unreadablePicture();
    RETURN_IF_ERROR(checkPictureSize(reader.size()));
    reader.setAutoTransform(true);
    if (reader.format() == "jpeg") {
        if (!reachesItsEndMark(bytes))
            return Error{"bad-picture", CardPicture::tr("This picture is cut short. Copy or download it again.")};
        if (const QSize size = fitted(reader.size(), longestEdge); size != reader.size())
            reader.setScaledSize(size);
    }
    const QImage image = reader.read();
    return image.isNull() ? Result<QImage>(unreadablePicture()) : image;
}

} // namespace

Result<QImage> readPictureFile(const QString& path, int longestEdge)
{
    const Result<QByteArray> bytes = readFile(path, limits::pictureBytes);
    RETURN_IF_ERROR(bytes);
    const Result<QImage> image = isHeic(*bytes) ? readHeic(*bytes) : decodedByQt(*bytes, longestEdge);
    if (!image)
        return image.error().within(path);
    return fittedPicture(*image, longestEdge);
}

QImage fittedPicture(const QImage& picture, int longestEdge)
{
    return picture.scaled(fitted(picture.size(), longestEdge), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Status checkStoredPicture(const QByteArray& bytes)
{
    constexpr int longestEdge = 4096;
    QBuffer file;
    file.setData(bytes);
    const QImageReader reader(&file);
    const QByteArray format = reader.format();
    const QSize size = reader.size();
    if ((format != "png" && format != "jpeg" && format != "webp") || size.isEmpty())
        return Error{"bad-picture", CardPicture::tr("This is not a PNG, JPEG or WebP picture, or it is damaged.")};
    if (std::max(size.width(), size.height()) > longestEdge)
        return Error{"picture-too-large",
                     fill(CardPicture::tr("This picture is larger than %1 pixels a side."), longestEdge)};
    if ((format == "jpeg" && !reachesItsEndMark(bytes)) || (format == "png" && bytes.lastIndexOf("IEND") < 0))
        return Error{"bad-picture", CardPicture::tr("This picture is cut short. Copy or download it again.")};
    return {};
}

Status checkPictureSize(QSize size)
{
    if (qint64(size.width()) * size.height() <= limits::picturePixels)
        return {};
    return Error{"picture-too-large",
                 fill(CardPicture::tr("A picture can have at most %1 megapixels."), limits::picturePixels / 1'000'000)};
}

Error unreadablePicture()
{
    return {"bad-picture", CardPicture::tr("This is not a PNG, JPEG, WebP, TIFF or HEIC picture, or it is damaged.")};
}

bool beginsAsPicture(const QByteArray& head)
{
    using namespace std::string_view_literals;
    constexpr std::array signatures{"\x89PNG\r\n"sv, "\xff\xd8\xff"sv, "II*\0"sv, "MM\0*"sv};
    const std::string_view bytes(head.constData(), head.size());
    return std::ranges::any_of(signatures, [&](std::string_view each) { return bytes.starts_with(each); }) ||
           (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP") || isHeic(head);
}

bool isPictureFile(const QString& path)
{
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString pictureFilePatterns()
{
    return "*." + endings.join(" *.");
}

} // namespace everzone
