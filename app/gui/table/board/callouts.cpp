#include "app/gui/table/board/callouts.h"

#include "app/gui/table/board/table_paint.h"
#include "app/render/colours.h"

#include <QPainter>

#include <algorithm>

namespace everzone {
namespace {

constexpr int mostWaiting = 8;
constexpr int aloneMilliseconds = 3000;
constexpr int hurriedMilliseconds = 1600;
constexpr int textWidth = 300;
constexpr QMargins padding(10, 24, 10, 7);

} // namespace

Callouts::Callouts(QWidget* table) : QWidget(table)
{
    setObjectName("callouts");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_waiting.removeFirst();
        showFirst();
    });
    hide();
}

void Callouts::add(const Callout& callout)
{
    m_waiting << callout;
    if (m_waiting.size() > mostWaiting)
        m_waiting.removeFirst();
    showFirst();
}

void Callouts::stop()
{
    m_waiting.clear();
    showFirst();
}

void Callouts::showFirst()
{
    setVisible(!m_waiting.isEmpty());
    m_timer.stop();
    if (m_waiting.isEmpty())
        return;
    setAccessibleName(m_waiting.first().title);
    setAccessibleDescription(m_waiting.first().text);
    m_timer.start(m_waiting.size() == 1 ? aloneMilliseconds : hurriedMilliseconds);
    update();
}

/// Beside the card, so that the middle of the table and the hand stay free.
void Callouts::paintEvent(QPaintEvent* /*event*/)
{
    if (m_waiting.isEmpty())
        return;
    const Callout& callout = m_waiting.first();
    QPainter painter(this);
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    QRect text = painter.boundingRect(QRect(0, 0, textWidth, height()), Qt::TextWordWrap, callout.text);
    const TextStyle titleStyle{12, darkColours().window, true};
    text.setWidth(
        std::clamp(qRound(widthOf(callout.title, titleStyle)) + 1, text.width(), std::max(textWidth, text.width())));
    QRect bubble = text + padding;
    const bool toTheRight = callout.source.right() + 12 + bubble.width() < width();
    const int tip = toTheRight ? callout.source.right() - 4 : callout.source.left() + 4;
    const int edge = tip + (toTheRight ? 14 : -14);
    const int middle = callout.source.center().y();
    bubble.moveTo(toTheRight ? edge : edge - bubble.width(),
                  std::max(4, std::min(middle - bubble.height() / 2, height() - bubble.height() - 4)));

    paintRounded(painter, callout.source + QMargins(3, 3, 3, 3), 8, Qt::NoBrush, QPen(abilityColour(), 3));
    paintRounded(painter, bubble, 9, abilityColour());
    painter.drawPolygon(QPolygon({{tip, middle}, {edge, middle - 9}, {edge, middle + 9}}));
    paintText(painter, QRect(bubble.left() + padding.left(), bubble.top() + 5, text.width(), 18), callout.title,
              titleStyle);
    painter.setFont(font);
    painter.drawText(bubble - padding, Qt::TextWordWrap, callout.text);
}

} // namespace everzone
