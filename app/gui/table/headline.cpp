#include "app/gui/table/headline.h"

#include "app/gui/table/table_paint.h"
#include "app/gui/workspace/theme.h"

#include <QPainter>

namespace everzone {

Headline::Headline(QWidget* table) : QWidget(table)
{
    setObjectName("headline");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Headline::present(const Prompt& prompt)
{
    m_text = prompt.headline;
    m_celebrates = prompt.tone == Prompt::Tone::Good;
    setAccessibleName(m_text);
    setVisible(!m_text.isEmpty());
    update();
}

void Headline::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF ribbon(0, height() / 2.0 - 26, width(), 70);
    const QColor ground = m_celebrates ? colours().accent : colours().raised;
    QLinearGradient fading(ribbon.topLeft(), ribbon.topRight());
    fading.setStops({{0, translucent(ground, 0)}, {0.22, ground}, {0.78, ground}, {1, translucent(ground, 0)}});
    QPainter painter(this);
    painter.fillRect(ribbon, fading);
    paintText(painter, ribbon - QMarginsF(0.15, 0, 0.15, 0) * width(), m_text,
              {30, m_celebrates ? colours().onAccent : colours().text, true, Qt::AlignHCenter});
}

} // namespace everzone
