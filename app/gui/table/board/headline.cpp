#include "app/gui/table/board/headline.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"

#include <QPainter>

#include <algorithm>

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
    const TextStyle style{28, m_celebrates ? colours().onAccent : colours().text, true, Qt::AlignHCenter};
    QRectF sign(0, 0, std::clamp(widthOf(m_text, style) + 90, 300.0, width() - 40.0), 62);
    sign.moveCenter(QRectF(rect()).center() + QPointF(0, 6));
    QPainter painter(this);
    paintRounded(painter, rect(), 10, translucent(colours().window, 0.72));
    paintRounded(painter, sign, 31, m_celebrates ? colours().accent : colours().panel, QPen(colours().accent, 2));
    paintText(painter, sign - QMarginsF(24, 0, 24, 0), m_text, style);
}

} // namespace everzone
