#include "app/render/card_picture.h"

#include "core/base/files.h"
#include "core/base/fill.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

namespace everzone {
namespace {

struct CardPicture {
    Q_DECLARE_TR_FUNCTIONS(CardPicture)
};

/// A card's long edge at 300 dots an inch.
constexpr int longestEdge = 1040;
constexpr int jpegQuality = 88;

const QStringList endings{"png", "jpg", "jpeg", "webp"};

Error unreadable()
{
    return {"bad-picture", CardPicture::tr("This is not a PNG, JPEG or WebP picture, or it is damaged.")};
}

Status checkSize(QSize size)
{
    if (qint64(size.width()) * size.height() <= limits::picturePixels)
        return {};
    return Error{"picture-too-large",
                 fill(CardPicture::tr("A picture can have at most %1 megapixels."), limits::picturePixels / 1'000'000)};
}

QSize fitted(QSize size, int edge)
{
    return std::max(size.width(), size.height()) > edge
               ? size.scaled(edge, edge, Qt::KeepAspectRatio).expandedTo({1, 1})
               : size;
}

bool isSeeThrough(const QImage& image)
{
    for (int y = 0; image.hasAlphaChannel() && y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) < 255)
                return true;
        }
    }
    return false;
}

Result<QByteArray> pictureFromBytes(QByteArray bytes)
{
    QBuffer file(&bytes);
    QImageReader reader(&file);
    if (!endings.contains(QString::fromLatin1(reader.format())))
        return unreadable();
    RETURN_IF_ERROR(checkSize(reader.size()));
    reader.setAutoTransform(true);
    // A JPEG decodes much faster at a fraction of its size.
    if (reader.format() == "jpeg")
        reader.setScaledSize(fitted(reader.size(), longestEdge));
    return pictureFromImage(reader.read());
}

} // namespace

Result<QByteArray> pictureFromFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, limits::pictureBytes);
    RETURN_IF_ERROR(bytes);
    Result<QByteArray> picture = pictureFromBytes(*bytes);
    if (!picture)
        return picture.error().within(path);
    return picture;
}

Result<QByteArray> pictureFromImage(QImage image)
{
    if (image.isNull())
        return unreadable();
    RETURN_IF_ERROR(checkSize(image.size()));
    image = image.scaled(fitted(image.size(), longestEdge), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    QByteArray bytes;
    QBuffer file(&bytes);
    if (!(isSeeThrough(image) ? image.save(&file, "png") : image.save(&file, "jpeg", jpegQuality)))
        return unreadable();
    return bytes;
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
