#include "app/render/card_picture.h"

#include <QBuffer>
#include <QColorSpace>

namespace everzone {
namespace {

/// A card's long edge at 300 dots an inch.
constexpr int longestEdge = 1040;
constexpr int jpegQuality = 88;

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

} // namespace

Result<QByteArray> pictureFromFile(const QString& path)
{
    const Result<QImage> image = readPictureFile(path, longestEdge);
    RETURN_IF_ERROR(image);
    return pictureFromImage(*image);
}

Result<QByteArray> pictureFromImage(QImage image)
{
    if (image.isNull())
        return unreadablePicture();
    RETURN_IF_ERROR(checkPictureSize(image.size()));
    image = fittedPicture(image, longestEdge);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    QByteArray bytes;
    QBuffer file(&bytes);
    if (!(isSeeThrough(image) ? image.save(&file, "png") : image.save(&file, "jpeg", jpegQuality)))
        return unreadablePicture();
    return bytes;
}

} // namespace everzone
