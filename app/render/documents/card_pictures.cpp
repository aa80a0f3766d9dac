#include "app/render/documents/card_pictures.h"

#include "app/render/card_face.h"

#include <QBuffer>
#include <QPainter>

namespace everzone {

QImage pictureOf(const Card& card, const CardPictures& pictures)
{
    return pictures.contains(card.picture) ? QImage::fromData(pictures[card.picture]) : QImage();
}

QSize uprightSize(int pixelsWide)
{
    return (cardSizeMm * (pixelsWide / cardSizeMm.width())).toSize();
}

QImage uprightFace(const Card& card, const CardPictures& pictures, int pixelsWide, const QColor& corners,
                   FaceStyle style)
{
    const QSize size = uprightSize(pixelsWide);
    QImage face(card.isLocation() ? size.transposed() : size, QImage::Format_RGB32);
    face.fill(corners);
    QPainter painter(&face);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (style == FaceStyle::InkSaving)
        paintInkSavingFace(painter, face.rect(), card);
    else
        paintCardFace(painter, face.rect(), card, pictureOf(card, pictures));
    painter.end();
    return card.isLocation() ? face.transformed(QTransform().rotate(-90)) : face;
}

QByteArray imageBytes(const QImage& image, const char* format)
{
    constexpr int jpegQuality = 92;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, qstrcmp(format, "JPEG") == 0 ? jpegQuality : -1);
    return buffer.data();
}

} // namespace everzone
