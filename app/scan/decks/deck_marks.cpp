#include "app/scan/decks/deck_marks.h"

#include "app/render/documents/name_tag.h"
#include "core/exchange/deck_lists/deck_code.h"

#include <QPainter>

#include <zbar.h>

#include <algorithm>
#include <array>

namespace everzone::scan {
namespace {

/// Grain hides a code in a large photo, and a small picture's modules are too few pixels wide to be told apart.
constexpr std::array longestEdgesTried{2400, 1600, 3600, 1100};

/// Where the sheet and the deck picture have their name tags, with the deck's QR code as the unit square.
constexpr std::array nameTagAreas{QRectF(-0.72, -0.15, 0.68, 0.72), QRectF(0, 1.3, 1, 1.1)};

struct FoundSymbol {
    QByteArray contents;
    QPolygonF corners; ///< From its own top left, clockwise.
};

QList<FoundSymbol> qrCodesIn(const QImage& picture)
{
    const QImage grey = picture.convertToFormat(QImage::Format_Grayscale8);
    zbar::ImageScanner scanner;
    scanner.set_config(zbar::ZBAR_NONE, zbar::ZBAR_CFG_ENABLE, 0);
    scanner.set_config(zbar::ZBAR_QRCODE, zbar::ZBAR_CFG_ENABLE, 1);
    scanner.set_config(zbar::ZBAR_QRCODE, zbar::ZBAR_CFG_BINARY, 1);
    // ZBar knows no padding, so a row's is given to it as pixels that are cropped away.
    zbar::Image image(grey.bytesPerLine(), grey.height(), "Y800", grey.constBits(), grey.sizeInBytes());
    image.set_crop(0, 0, grey.width(), grey.height());
    scanner.scan(image);

    QList<FoundSymbol> found;
    for (auto symbol = image.symbol_begin(); symbol != image.symbol_end(); ++symbol) {
        found.append({QByteArray::fromStdString(symbol->get_data())});
        for (const int corner : {0, 3, 2, 1})
            found.last().corners += QPointF(symbol->get_location_x(corner), symbol->get_location_y(corner));
    }
    return found;
}

QString playerBeside(const QImage& picture, const QPolygonF& deckCodeCorners)
{
    QTransform toUnitSquare;
    if (!QTransform::quadToSquare(deckCodeCorners, toUnitSquare))
        return {};
    for (const int pixelsAUnit : {450, 280, 700}) {
        for (const QRectF& area : nameTagAreas) {
            QImage upright((area.size() * pixelsAUnit).toSize(), QImage::Format_RGB32);
            upright.fill(Qt::black);
            QPainter painter(&upright);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.scale(pixelsAUnit, pixelsAUnit);
            painter.translate(-area.topLeft());
            painter.setTransform(toUnitSquare, true);
            painter.drawImage(0, 0, picture);
            painter.end();
            upright.invertPixels();
            if (const QList<FoundSymbol> tags = qrCodesIn(upright); !tags.isEmpty())
                return nameInTag(tags.first().contents);
        }
    }
    return {};
}

} // namespace

QList<SheetStamp> deckMarksIn(const QImage& picture)
{
    constexpr int mostEnlargement = 4;
    QList<SheetStamp> marks;
    for (const int edge : longestEdgesTried) {
        const double scale =
            std::min<double>(mostEnlargement, static_cast<double>(edge) / std::max(picture.width(), picture.height()));
        const QImage scaled = picture.scaled((picture.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation);
        for (const auto& [contents, corners] : qrCodesIn(scaled)) {
            if (const QString code = QString::fromUtf8(contents); code.startsWith("EZ") && looksLikeDeckCode(code)) {
                marks.append({playerBeside(picture, QTransform::fromScale(1 / scale, 1 / scale).map(corners)),
                              picture.text("Title"), code});
            }
        }
        if (!marks.isEmpty())
            break;
    }
    return marks;
}

} // namespace everzone::scan
