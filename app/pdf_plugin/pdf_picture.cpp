#include "app/pdf_plugin/pdf_picture.h"

#include <QDataStream>
#include <QImageIOHandler>

#include <algorithm>
#include <qpdf/Buffer.hh>
#include <stdexcept>

namespace everzone::pdf {
namespace {

void require(bool condition)
{
    if (!condition)
        throw std::runtime_error("a picture that can't be read");
}

QByteArray bytesOf(const std::shared_ptr<Buffer>& buffer)
{
    return {reinterpret_cast<const char*>(buffer->getBuffer()), qsizetype(buffer->getSize())};
}

int numberOr(QPDFObjectHandle number, int fallback)
{
    return number.isNumber() ? qRound(number.getNumericValue()) : fallback;
}

bool isTrue(QPDFObjectHandle flag)
{
    return flag.isBool() && flag.getBoolValue();
}

/// Many entries may be one value or an array that starts with it.
QPDFObjectHandle firstOf(QPDFObjectHandle entry)
{
    return entry.isArray() ? entry.getArrayItem(0) : entry;
}

int channelsOf(QPDFObjectHandle space)
{
    const std::string name = firstOf(space).getName();
    if (name == "/ICCBased")
        return numberOr(space.getArrayItem(1).getDict().getKey("/N"), 0);
    if (name == "/DeviceRGB" || name == "/CalRGB")
        return 3;
    return name == "/DeviceGray" || name == "/CalGray" || name == "/Indexed" ? 1 : 0;
}

/// The colour of each value that a pixel of one channel can have.
QList<QRgb> paletteOf(QPDFObjectHandle details, int bits)
{
    QPDFObjectHandle space = details.getKey("/ColorSpace");
    const int last = (1 << bits) - 1;
    QList<QRgb> palette;
    if (firstOf(space).isNameAndEquals("/Indexed")) {
        const qsizetype channels = channelsOf(space.getArrayItem(1));
        require(channels == 1 || channels == 3);
        QPDFObjectHandle lookup = space.getArrayItem(3);
        const QByteArray table =
            (lookup.isStream() ? bytesOf(lookup.getStreamData()) : QByteArray::fromStdString(lookup.getStringValue()))
                .leftJustified((last + 1) * channels, '\0');
        for (qsizetype at = 0; at <= last * channels; at += channels)
            palette << qRgb(table[at], table[at + channels / 2], table[at + channels - 1]);
    } else {
        for (int value = 0; value <= last; ++value)
            palette << qRgb(value * 255 / last, value * 255 / last, value * 255 / last);
    }
    if (numberOr(firstOf(details.getKey("/Decode")), 0) != 0)
        std::reverse(palette.begin(), palette.end());
    return palette;
}

/// A fax is what a TIFF holds, so it gets a TIFF's header. Gives rows of bits as the PDF means them.
QByteArray decodedFax(const QByteArray& fax, QPDFObjectHandle parameters, QSize size)
{
    require(numberOr(parameters.getKey("/K"), 0) < 0 && !isTrue(parameters.getKey("/EncodedByteAlign")));
    enum Tag : quint16 { Width = 256, Height = 257, Compression = 259, Photometric = 262, Start = 273, Length = 279 };
    constexpr quint16 longType = 4;
    constexpr int groupFour = 4;
    constexpr int headerSize = 8;
    const QList<std::pair<Tag, qsizetype>> tags{{Width, size.width()},    {Height, size.height()},
                                                {Compression, groupFour}, {Photometric, 0},
                                                {Start, headerSize},      {Length, fax.size()}};
    QByteArray tiff;
    QDataStream stream(&tiff, QIODevice::WriteOnly);
    stream.writeRawData("MM\0*", 4);
    stream << quint32(headerSize + fax.size());
    stream.writeRawData(fax.constData(), int(fax.size()));
    stream << quint16(tags.size());
    for (const auto& [tag, value] : tags)
        stream << quint16(tag) << longType << quint32(1) << quint32(value);
    stream << quint32(0);

    QImage bits = QImage::fromData(tiff, "tiff").convertToFormat(QImage::Format_Mono);
    require(bits.size() == size);
    if ((qGray(bits.color(1)) == 0) != isTrue(parameters.getKey("/BlackIs1")))
        bits.invertPixels();
    QByteArray rows;
    for (int y = 0; y < size.height(); ++y)
        rows.append(reinterpret_cast<const char*>(bits.constScanLine(y)), (size.width() + 7) / 8);
    return rows;
}

QImage opaquePictureOf(QPDFObjectHandle image)
{
    QPDFObjectHandle details = image.getDict();
    const QSize size(numberOr(details.getKey("/Width"), 0), numberOr(details.getKey("/Height"), 0));
    const int bits = numberOr(details.getKey("/BitsPerComponent"), 1);
    const int channels = isTrue(details.getKey("/ImageMask")) ? 1 : channelsOf(details.getKey("/ColorSpace"));
    require(channels == 3 ? bits == 8 : channels == 1 && bits > 0 && 8 % bits == 0);
    QImage picture;
    require(QImageIOHandler::allocateImage(size, channels == 3 ? QImage::Format_RGB888 : QImage::Format_Indexed8,
                                           &picture));

    const QByteArray rows =
        firstOf(details.getKey("/Filter")).isNameAndEquals("/CCITTFaxDecode")
            ? decodedFax(bytesOf(image.getRawStreamData()), firstOf(details.getKey("/DecodeParms")), size)
            : bytesOf(image.getStreamData(qpdf_dl_all));
    const qsizetype rowSize = (qsizetype(size.width()) * channels * bits + 7) / 8;
    require(rows.size() >= rowSize * size.height());
    for (int y = 0; y < size.height(); ++y) {
        const char* row = rows.constData() + y * rowSize;
        uchar* pixels = picture.scanLine(y);
        for (qsizetype at = 0; at < qsizetype(size.width()) * channels; ++at)
            pixels[at] = (uchar(row[at * bits / 8]) >> (8 - bits - at * bits % 8)) & ((1 << bits) - 1);
    }
    if (channels == 1)
        picture.setColorTable(paletteOf(details, bits));
    return picture;
}

/// A stencil paints where it is black.
QImage alphaOfStencil(const QPDFObjectHandle& stencil)
{
    QImage alpha = opaquePictureOf(stencil).convertToFormat(QImage::Format_Grayscale8);
    alpha.invertPixels();
    return alpha;
}

QImage withAlpha(const QImage& picture, const QImage& alpha)
{
    const QSize size = picture.size().expandedTo(alpha.size());
    QImage result = picture.scaled(size).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    result.setAlphaChannel(alpha.scaled(size));
    return result;
}

} // namespace

QImage pictureOf(QPDFObjectHandle image, const QColor& ink)
{
    QPDFObjectHandle details = image.getDict();
    if (isTrue(details.getKey("/ImageMask"))) {
        QImage dot(1, 1, QImage::Format_ARGB32);
        dot.fill(ink);
        return withAlpha(dot, alphaOfStencil(image));
    }
    if (details.getKey("/SMask").isStream())
        return withAlpha(opaquePictureOf(image), opaquePictureOf(details.getKey("/SMask")));
    if (details.getKey("/Mask").isStream())
        return withAlpha(opaquePictureOf(image), alphaOfStencil(details.getKey("/Mask")));
    return opaquePictureOf(image);
}

} // namespace everzone::pdf
