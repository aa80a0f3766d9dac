#include "app/render/icons.h"

#include <QCache>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace everzone {

void paintIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour)
{
    thread_local QCache<std::pair<QString, QRgb>, QSvgRenderer> renderers(300);
    const std::pair key(name.isEmpty() ? QStringLiteral("neutral") : name, colour.rgb());
    QSvgRenderer* renderer = renderers.object(key);
    if (!renderer) {
        QFile file(":/icons/" + key.first + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon called %s", qPrintable(name));
            return;
        }
        renderer = new QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()));
        renderers.insert(key, renderer);
    }
    const double edge = std::min(area.width(), area.height());
    QRectF square(0, 0, edge, edge);
    square.moveCenter(area.center());
    painter.save();
    painter.setOpacity(painter.opacity() * colour.alphaF());
    renderer->render(&painter, square);
    painter.restore();
}

} // namespace everzone
