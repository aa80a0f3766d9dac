#include "app/gui/table/board/strike_animation.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"

#include <QPainter>

namespace everzone {

namespace {

constexpr int momentMilliseconds = 800;
constexpr int longestMilliseconds = 2400;
/// Shares of a moment.
constexpr double takeOff = 0.2;
constexpr double impact = 0.55;

void paintBolt(QPainter& painter, const StrikeAnimation::Flight& flight, double share)
{
    const QLineF path(flight.from, flight.to);
    const QPointF head = path.pointAt(share);
    const QPointF tail = path.pointAt(std::max(0.0, share - 0.5));
    QLinearGradient trail(tail, head);
    trail.setStops({{0, translucent(flight.colour, 0)}, {1, flight.colour}});
    painter.setPen(QPen(trail, 9, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tail, head);
    QRadialGradient glow(head, 22);
    glow.setStops({{0, Qt::white}, {0.35, flight.colour}, {1, translucent(flight.colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(head, 22, 22);
}

void paintImpact(QPainter& painter, const StrikeAnimation::Flight& flight, double share)
{
    const QColor colour = flight.succeeded ? colours().bad : colours().accent;
    const double radius = 24 + 64 * share;
    painter.setPen(QPen(translucent(colour, 1 - share), 5));
    painter.setBrush(translucent(colour, 0.35 * (1 - share)));
    painter.drawEllipse(flight.to, radius, radius);
    paintBadge(painter, flight.to - QPointF(0, 22 * share), flight.label, {24, colours().panel, true}, colour);
}

} // namespace

StrikeAnimation::StrikeAnimation(QWidget* table) : QWidget(table)
{
    setObjectName("strikeAnimation");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) {
        update();
        while (isVisible() && time.toDouble() >= m_landed + impact)
            emit landed(m_landed++);
    });
    connect(&m_clock, &QVariantAnimation::finished, this, &QWidget::hide);
}

void StrikeAnimation::fly(const QList<Flight>& flights)
{
    stop();
    m_flights = flights;
    const int moments = flights.last().moment + 1;
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(static_cast<double>(moments));
    m_clock.setDuration(std::min(moments * momentMilliseconds, longestMilliseconds));
    m_clock.start();
    m_landed = 0;
    setGeometry(parentWidget()->rect());
    raise();
    show();
}

void StrikeAnimation::stop()
{
    m_clock.stop();
    hide();
}

void StrikeAnimation::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flight& flight : m_flights) {
        const double share = m_clock.currentValue().toDouble() - flight.moment;
        if (share > takeOff && share < impact)
            paintBolt(painter, flight, (share - takeOff) / (impact - takeOff));
        else if (share >= impact && share <= 1)
            paintImpact(painter, flight, (share - impact) / (1 - impact));
    }
}

} // namespace everzone
