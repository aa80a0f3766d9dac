#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

#include <functional>
#include <vector>

class QPainter;

namespace everzone {

struct TextStyle {
    double points = 9;
    QFont::Weight weight = QFont::Normal;
    QColor colour = Qt::black;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool fixedWidth = false;

    TextStyle aligned(Qt::Alignment to) const;
    TextStyle coloured(const QColor& to) const;
};

/// How high the text is once wrapped to that width.
double heightOf(const QString& text, const TextStyle& style, double width);

/// Part of a page, in the units of documents: drawings that are measured when added and painted later, on any thread
/// and any device. It is as high as the lowest thing in it.
class Block {
public:
    double height() const { return m_height; }
    void growTo(double height);

    /// Wraps the text, within a word if need be, and gives the y of its lower edge.
    double addText(QPointF corner, double width, const QString& text, const TextStyle& style);
    /// One line, centred on the area's height and shortened to its width.
    void addLine(const QRectF& area, const QString& text, const TextStyle& style);
    void addRule(const QLineF& line, const QColor& colour, double thickness);
    /// Either colour may be transparent.
    void addBox(const QRectF& area, const QColor& outline, const QColor& ground, double radius);
    void addIcon(const QRectF& area, const QString& name, const QColor& colour);
    void addDrawing(double bottom, std::function<void(QPainter&)> draw);
    /// Gives the y of its lower edge.
    double addBlock(QPointF corner, Block block);

    void paint(QPainter& painter) const;

private:
    std::vector<std::function<void(QPainter&)>> m_drawings;
    double m_height = 0;
};

} // namespace everzone
