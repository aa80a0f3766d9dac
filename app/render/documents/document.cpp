#include "app/render/documents/document.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace everzone {

QByteArray pdfOf(const Document& document, Progress& progress)
{
    const auto draw = [&](QPainter& painter, QPagedPaintDevice& device) {
        paintPages(document, painter, device, progress);
    };
    return pdfBytes(document.title, document.paper, draw, document.metadata);
}

void paintPages(const Document& document, QPainter& painter, QPagedPaintDevice& device, Progress& progress)
{
    constexpr double inch = 25.4 * mm;
    const LanguageScope scope(document.language);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(device.logicalDpiX() / inch, device.logicalDpiY() / inch);
    progress.total = std::ssize(document.pages);
    for (int page = 0; page < std::ssize(document.pages) && !progress.cancelled; ++page) {
        progress.done = page;
        if (page > 0)
            device.newPage();
        document.pages[page].paint(painter);
    }
}

QImage pageImage(const Document& document, int page, int pixelsWide)
{
    const LanguageScope scope(document.language);
    const double scale = pixelsWide / sizeOf(document.paper).width();
    QImage image((sizeOf(document.paper) * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    document.pages[page].paint(painter);
    return image;
}

} // namespace everzone
