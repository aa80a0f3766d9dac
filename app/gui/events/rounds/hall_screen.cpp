#include "app/gui/events/rounds/hall_screen.h"

#include "app/gui/events/event_desk.h"
#include "app/gui/events/rounds/clock_label.h"
#include "app/gui/workspace/theme.h"
#include "app/render/events/seats.h"
#include "app/render/events/standings_table.h"
#include "core/base/fill.h"
#include "core/events/schedule.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QTimer>

#include <algorithm>

namespace everzone {
namespace {

/// Everything is laid out for this height, and scaled to the screen's.
constexpr double hallHeight = 720;

void writeLarge(QPainter& painter, const QRectF& area, const QString& text, double height, const QColor& colour,
                bool isBold = false, Qt::Alignment alignment = Qt::AlignLeft)
{
    QFont font;
    font.setPixelSize(qRound(height));
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // A long name shrinks a little before it is cut.
    const double excess = QFontMetricsF(font).horizontalAdvance(text) / area.width();
    font.setPixelSize(static_cast<int>(height / std::clamp(excess * 1.02, 1.0, 1.4)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

} // namespace

HallScreen::HallScreen(const EventDesk& desk, QWidget* page)
    : QWidget(page, Qt::Window), m_desk(desk), m_pageTimer(new QTimer(this))
{
    using namespace std::chrono_literals;
    setObjectName("hallScreen");
    setWindowTitle(tr("Full screen"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1280, 720);
    m_pageTimer->setObjectName("pageTimer");
    m_pageTimer->setInterval(10s);
    connect(m_pageTimer, &QTimer::timeout, this, [this] { turnPage(1); });
    auto* clockTimer = new QTimer(this);
    connect(clockTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    clockTimer->start(250ms);
    connect(&desk, &EventDesk::changed, this, &HallScreen::follow);
    follow();
}

void HallScreen::present()
{
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    setGeometry(others.value(0, parentWidget()->screen())->geometry());
    showFullScreen();
    activateWindow();
}

void HallScreen::follow()
{
    const events::Competition& competition = m_desk.competition();
    const bool isPlaying = stageOf(competition) == events::Stage::Playing;
    const bool hasMovedOn = competition.roundCount() != m_roundCount || isPlaying != m_wasPlaying;
    m_roundCount = competition.roundCount();
    m_wasPlaying = isPlaying;
    if (hasMovedOn)
        m_page = 0;
    showSubject(!hasMovedOn ? m_subject : isPlaying ? Subject::Pairings : Subject::Standings);
    if (m_roundCount == 0)
        close();
}

void HallScreen::showSubject(Subject subject)
{
    if (subject != m_subject)
        m_page = 0;
    m_subject = subject;
    m_lines.clear();
    if (subject == Subject::Pairings && m_roundCount > 0) {
        for (const SeatLine& seat : seatsByName(m_desk.competition(), m_roundCount))
            m_lines.append({seat.table, seat.player, seat.opponent});
    } else if (subject == Subject::Standings) {
        for (const QStringList& row : StandingsTable::rows(m_desk.competition())) {
            m_lines.append({row[StandingsTable::Rank], row[StandingsTable::Player],
                            tr("%n point(s)", nullptr, row[StandingsTable::Points].toInt()) + " · " +
                                row[StandingsTable::Record]});
        }
    }
    turnPage(0);
}

void HallScreen::turnPage(int by)
{
    m_page = (m_page + by + pageCount()) % pageCount();
    // A result that comes in must not hold a page back.
    if (by != 0 || !m_pageTimer->isActive())
        m_pageTimer->start();
    QStringList spoken;
    for (const Line& line : shownLines())
        spoken += QStringList{line.figure, line.name, line.remark}.join(' ');
    setAccessibleDescription(spoken.join('\n'));
    update();
}

int HallScreen::columnCount() const
{
    return m_lines.size() <= 12 ? 1 : m_lines.size() <= 64 ? 2 : 3;
}

int HallScreen::rowCount() const
{
    const int needed = static_cast<int>(m_lines.size() + columnCount() - 1) / columnCount();
    return std::clamp(needed, 8, columnCount() == 3 ? 20 : 16);
}

int HallScreen::pageCount() const
{
    return static_cast<int>(m_lines.size() - 1) / (columnCount() * rowCount()) + 1;
}

QList<HallScreen::Line> HallScreen::shownLines() const
{
    const qsizetype perPage = qsizetype{columnCount()} * rowCount();
    return m_lines.mid(m_page * perPage, perPage);
}

void HallScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours().window);
    if (m_roundCount == 0)
        return;
    const double scale = height() / hallHeight;
    painter.scale(scale, scale);
    const QRectF frame(32, 16, width() / scale - 64, hallHeight - 24);
    paintHead(painter, {frame.topLeft(), QSizeF(frame.width(), 88)});
    const QRectF body = frame.adjusted(0, 96, 0, -34);
    if (m_subject == Subject::Clock)
        paintClock(painter, body, 300, Qt::AlignHCenter);
    else
        paintLines(painter, body);

    const QRectF foot(frame.left(), body.bottom() + 4, frame.width(), 30);
    writeLarge(painter, foot, tr("Space: start or pause the clock · Tab: pairings, standings, clock · Esc: close"), 13,
               colours().mutedText);
    if (pageCount() > 1) {
        writeLarge(painter, foot, fill(tr("Page %1 of %2"), m_page + 1, pageCount()), 20, colours().text, true,
                   Qt::AlignRight);
    }
}

void HallScreen::paintHead(QPainter& painter, const QRectF& area) const
{
    const events::Competition& competition = m_desk.competition();
    const QRectF words = area.adjusted(0, 0, -330, 0);
    writeLarge(painter, words.adjusted(0, 0, 0, -58), m_desk.inHand().tournament.name, 20, colours().accent, true);
    writeLarge(painter, words.adjusted(0, 30, 0, 0),
               m_subject == Subject::Standings ? StandingsTable::title(competition)
                                               : roundName(competition, m_roundCount),
               42, colours().text, true);
    if (m_subject != Subject::Clock && m_wasPlaying)
        paintClock(painter, area.adjusted(words.width(), 0, 0, 0), 76, Qt::AlignRight);
}

void HallScreen::paintClock(QPainter& painter, const QRectF& area, double textHeight, Qt::Alignment alignment) const
{
    const int left = secondsLeft(m_desk.competition(), QDateTime::currentDateTime());
    writeLarge(painter, area, events::clockText(left), textHeight, clockColour(m_desk.competition(), left), true,
               alignment);
}

void HallScreen::paintLines(QPainter& painter, const QRectF& area) const
{
    constexpr double gap = 20;
    const double width = (area.width() + gap) / columnCount() - gap;
    const double height = (area.height() - 22) / rowCount();
    const double text = std::min(height * 0.6, width / 24);
    const double figureWidth = std::max(3.2 * text, 54.0);
    const double nameWidth = (width - figureWidth) * 0.55;
    const QList<Line> lines = shownLines();
    for (int index = 0; index < lines.size(); ++index) {
        const int column = index / rowCount();
        const int row = index % rowCount();
        const QRectF line(area.left() + column * (width + gap), area.top() + 22 + row * height, width, height - 3);
        const QRectF figure(line.topLeft(), QSizeF(figureWidth, line.height()));
        const QRectF name(figure.topRight(), QSizeF(nameWidth - 8, line.height()));
        const QRectF remark = line.adjusted(figureWidth + nameWidth, 0, -8, 0);
        if (row == 0 && m_subject == Subject::Pairings) {
            const auto over = [&](const QRectF& cell) { return QRectF(cell.left(), area.top(), cell.width(), 20); };
            writeLarge(painter, over(figure), tr("Table"), 14, colours().mutedText, false, Qt::AlignHCenter);
            writeLarge(painter, over(name), tr("Player"), 14, colours().mutedText);
            writeLarge(painter, over(remark), tr("Opponent"), 14, colours().mutedText);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(row % 2 == 0 ? colours().raised : colours().panel);
        painter.drawRoundedRect(line, 6, 6);
        writeLarge(painter, figure, lines[index].figure, text * 1.15, colours().accent, true, Qt::AlignHCenter);
        writeLarge(painter, name, lines[index].name, text, colours().text, true);
        writeLarge(painter, remark, lines[index].remark, text * 0.85, colours().mutedText);
    }
}

void HallScreen::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        emit clockKeyed();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        turnPage(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Tab)
        showSubject(static_cast<Subject>((static_cast<int>(m_subject) + 1) % 3));
}

void HallScreen::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    // As a plain window, it can be dragged to the projector.
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace everzone
