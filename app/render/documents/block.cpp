#include "app/render/documents/block.h"

#include "app/render/icons.h"
#include "app/render/pdf.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace everzone {
namespace {

QFont fontOf(const TextStyle& style)
{
    QFont font = documentFont(style.points, style.weight);
    if (style.fixedWidth) {
        font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo"});
        font.setStyleHint(QFont::Monospace);
    }
    return font;
}

/// Gives the height.
double layOut(QTextLayout& layout, const TextStyle& style, double width)
{
    QTextOption option(style.alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

/// `share` is how much of the text's height lies above `corner`.
void paintText(QPainter& painter, QPointF corner, double width, const QString& text, const TextStyle& style,
               double share)
{
    QTextLayout layout(text, fontOf(style));
    const double height = layOut(layout, style, width);
    painter.setPen(style.colour);
    layout.draw(&painter, corner - QPointF(0, height * share));
}

} // namespace

TextStyle TextStyle::aligned(Qt::Alignment to) const
{
    return {points, weight, colour, to, fixedWidth};
}

TextStyle TextStyle::coloured(const QColor& to) const
{
    return {points, weight, to, alignment, fixedWidth};
}

double heightOf(const QString& text, const TextStyle& style, double width)
{
    QTextLayout layout(text.simplified(), fontOf(style));
    return layOut(layout, style, width);
}

void Block::growTo(double height)
{
    m_height = std::max(m_height, height);
}

double Block::addText(QPointF corner, double width, const QString& text, const TextStyle& style)
{
    const double bottom = corner.y() + heightOf(text, style, width);
    addDrawing(bottom, [=](QPainter& painter) { paintText(painter, corner, width, text.simplified(), style, 0); });
    return bottom;
}

void Block::addLine(const QRectF& area, const QString& text, const TextStyle& style)
{
    addDrawing(area.bottom(), [=](QPainter& painter) {
        const QString shown =
            QFontMetricsF(fontOf(style)).elidedText(text.simplified(), Qt::ElideRight, area.width() - 1);
        paintText(painter, {area.left(), area.center().y()}, area.width(), shown, style, 0.5);
    });
}

void Block::addRule(const QLineF& line, const QColor& colour, double thickness)
{
    addDrawing(std::max(line.y1(), line.y2()), [=](QPainter& painter) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line);
    });
}

void Block::addBox(const QRectF& area, const QColor& outline, const QColor& ground, double radius)
{
    addDrawing(area.bottom(), [=](QPainter& painter) {
        painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline, 0.2 * mm));
        painter.setBrush(ground.alpha() == 0 ? QBrush() : QBrush(ground));
        painter.drawRoundedRect(area, radius, radius);
        painter.setBrush(Qt::NoBrush);
    });
}

void Block::addIcon(const QRectF& area, const QString& name, const QColor& colour)
{
    addDrawing(area.bottom(), [=](QPainter& painter) { paintIcon(painter, area, name, colour); });
}

void Block::addDrawing(double bottom, std::function<void(QPainter&)> draw)
{
    growTo(bottom);
    m_drawings.push_back(std::move(draw));
}

double Block::addBlock(QPointF corner, Block block)
{
    const double bottom = corner.y() + block.height();
    addDrawing(bottom, [corner, block = std::move(block)](QPainter& painter) {
        painter.translate(corner);
        block.paint(painter);
        painter.translate(-corner);
    });
    return bottom;
}

void Block::paint(QPainter& painter) const
{
    for (const auto& draw : m_drawings)
        draw(painter);
}

} // namespace everzone
