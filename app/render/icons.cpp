#include "app/render/icons.h"

#include "app/render/icon_shape.h"

#include <QHash>
#include <QPainter>
#include <QPainterPath>
#include <QThreadStorage>
#include <QtMath>

namespace everzone {
namespace {

/// SVG names an arc by its ends, and Qt by its ellipse. The centre is worked out with the ellipse scaled to a unit
/// circle.
void addArc(QPainterPath& path, QPointF radii, bool isLong, bool isClockwise, QPointF to)
{
    const QPointF from = path.currentPosition();
    QPointF half((from.x() - to.x()) / 2 / radii.x(), (from.y() - to.y()) / 2 / radii.y());
    const double chord = std::hypot(half.x(), half.y());
    if (chord == 0)
        return;
    if (chord > 1) {
        radii *= chord;
        half /= chord;
    }
    const double offset = std::sqrt(std::max(0.0, 1 / (chord * chord) - 1)) * (isLong == isClockwise ? -1 : 1);
    const QPointF centre = offset * QPointF(half.y(), -half.x());
    const auto angleOf = [centre](QPointF end) {
        return qRadiansToDegrees(std::atan2(centre.y() - end.y(), end.x() - centre.x()));
    };
    const double turn = std::fmod(angleOf(-half) - angleOf(half) + 360, 360);
    const QPointF middle = (from + to) / 2 + QPointF(centre.x() * radii.x(), centre.y() * radii.y());
    // Only the curves are taken: Qt's arc begins a hair away from `from`, and a line to there would show as a bump.
    QPainterPath arc;
    arc.arcTo(QRectF(middle - radii, middle + radii), angleOf(half), isClockwise ? turn - 360 : turn);
    for (int at = 0; at < arc.elementCount(); ++at) {
        if (arc.elementAt(at).isCurveTo())
            path.cubicTo(arc.elementAt(at), arc.elementAt(at + 1), arc.elementAt(at + 2));
    }
}

QPainterPath pathOf(const std::vector<IconStep>& outline)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    // A smooth curve mirrors the last control point of the curve before it.
    QPointF control;
    for (const IconStep& step : outline) {
        const auto& numbers = step.numbers;
        const QPointF here = path.currentPosition();
        const QPointF origin = QChar::isLower(step.verb) ? here : QPointF();
        const auto point = [&](int at) { return origin + QPointF(numbers[at], numbers[at + 1]); };
        const QPointF mirrored = 2 * here - control;
        switch (QChar::toUpper(step.verb)) {
        case 'C':
            control = point(2);
            path.cubicTo(point(0), control, point(4));
            continue;
        case 'S':
            control = point(0);
            path.cubicTo(mirrored, control, point(2));
            continue;
        case 'Q':
            control = point(0);
            path.quadTo(control, point(2));
            continue;
        case 'T':
            control = mirrored;
            path.quadTo(control, point(0));
            continue;
        case 'M':
            path.moveTo(point(0));
            break;
        case 'L':
            path.lineTo(point(0));
            break;
        case 'H':
            path.lineTo(origin.x() + numbers[0], here.y());
            break;
        case 'V':
            path.lineTo(here.x(), origin.y() + numbers[0]);
            break;
        case 'A':
            addArc(path, {numbers[0], numbers[1]}, numbers[3] != 0, numbers[4] != 0, point(5));
            break;
        case 'R':
            path.addRoundedRect(QRectF(numbers[0], numbers[1], numbers[2], numbers[3]), numbers[4], numbers[4]);
            break;
        case 'O':
            path.addEllipse(point(0), numbers[2], numbers[2]);
            break;
        default:
            path.closeSubpath();
        }
        control = path.currentPosition();
    }
    return path;
}

/// From the shape's own coordinates into a square of side 1.
QTransform transformOf(const IconShape& shape)
{
    QTransform transform = QTransform::fromScale(1 / shape.side, 1 / shape.side);
    for (const auto& [verb, numbers] : shape.transform) {
        if (verb == 't')
            transform.translate(numbers[0], numbers[1]);
        else if (verb == 's')
            transform.scale(numbers[0], numbers[1] == 0 ? numbers[0] : numbers[1]);
        else
            transform.translate(numbers[1], numbers[2]).rotate(numbers[0]).translate(-numbers[1], -numbers[2]);
    }
    return transform;
}

struct IconLayer {
    const IconShape* shape;
    QPainterPath path;
};

/// Each thread has its own, because painting a QPainterPath writes to it.
const QList<IconLayer>& layersOf(const QString& name)
{
    static QThreadStorage<QHash<QString, QList<IconLayer>>> icons;
    QList<IconLayer>& layers = icons.localData()[name];
    if (layers.isEmpty()) {
        for (const IconShape& shape : iconShapes()) {
            if (name == QLatin1String(shape.icon))
                layers.append({&shape, pathOf(shape.outline)});
        }
    }
    return layers;
}

QBrush inkOf(QByteArrayView name, const QColor& tint)
{
    if (name == "none")
        return Qt::NoBrush;
    return name == "currentColor" ? QColor(tint.rgb()) : QColor::fromString(QLatin1String(name));
}

} // namespace

void paintIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour)
{
    const QList<IconLayer>& layers = layersOf(name.isEmpty() ? QStringLiteral("neutral") : name);
    if (layers.isEmpty()) {
        qWarning("There is no icon called %s", qPrintable(name));
        return;
    }
    const double edge = std::min(area.width(), area.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(painter.opacity() * colour.alphaF());
    painter.translate(area.center() - QPointF(edge, edge) / 2);
    painter.scale(edge, edge);
    const QTransform square = painter.transform();
    for (const auto& [shape, path] : layers) {
        const QBrush ink = inkOf(shape->stroke, colour);
        painter.setTransform(transformOf(*shape) * square);
        painter.setBrush(inkOf(shape->fill, colour));
        painter.setPen(QPen(ink, shape->strokeWidth, ink.style() == Qt::NoBrush ? Qt::NoPen : Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.drawPath(path);
    }
    painter.restore();
}

} // namespace everzone
