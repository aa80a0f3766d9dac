#include "app/render/pdf.h"

#include <QBuffer>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

namespace everzone {
namespace {

constexpr int unitsPerInch = 254;
constexpr double pointsPerInch = 72;

} // namespace

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

QSizeF sizeOf(Paper paper)
{
    return pageSizeOf(paper).size(QPageSize::Millimeter) * mm;
}

QFont documentFont(double points, QFont::Weight weight)
{
    QFont font(QStringList{"DejaVu Sans", "Verdana"});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(qRound(points * unitsPerInch / pointsPerInch));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing at all turns ligatures off, so that a search of the PDF finds "fi".
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return font;
}

QByteArray pdfBytes(const QString& title, Paper paper,
                    const std::function<void(QPainter& painter, QPagedPaintDevice& device)>& draw,
                    const QByteArray& metadata)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    // Qt copies the title into the metadata without escaping it for XML.
    writer.setTitle(QString(title).remove('<').remove('>').replace('&', '+').simplified());
    writer.setCreator("Everzone Deck Builder");
    writer.setResolution(unitsPerInch);
    writer.setPageLayout(QPageLayout(pageSizeOf(paper), QPageLayout::Portrait, {}));
    if (!metadata.isEmpty())
        writer.setDocumentXmpMetadata(metadata);

    QPainter painter(&writer);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(documentFont(9));
    draw(painter, writer);
    painter.end();
    return buffer.data();
}

} // namespace everzone
