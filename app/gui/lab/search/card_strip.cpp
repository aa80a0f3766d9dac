#include "app/gui/lab/search/card_strip.h"

#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "app/render/chart_text.h"
#include "core/base/fill.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace everzone {
namespace {

constexpr double smallFaceEdge = 72;
constexpr double largeFaceEdge = 250;
constexpr double faceGap = 5;

class LargeFace : public QWidget {
public:
    LargeFace(QWidget* parent, FaceCache& faces, Card card)
        : QWidget(parent, Qt::ToolTip), m_faces(faces), m_card(std::move(card))
    {
        setObjectName("largeFace");
        setAccessibleName(m_card.name.shown());
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(faceSize(m_card, largeFaceEdge).toSize());
        connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_faces.paint(painter, rect(), m_card);
    }

private:
    FaceCache& m_faces;
    Card m_card;
};

void paintCopies(QPainter& painter, const QRectF& face, int copies)
{
    const QString text = fill("%1×", copies);
    const QFontMetricsF metrics(painter.font());
    const QRectF badge(face.left() + 2, face.center().y(), metrics.horizontalAdvance(text) + 8, metrics.height() + 2);
    painter.setPen(colours().window);
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(badge, 6, 6);
    painter.setPen(colours().onAccent);
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

CardStrip::CardStrip(FaceCache& faces, DeckLines lines, Catalogue catalogue, Qt::Alignment side)
    : m_faces(faces), m_lines(std::move(lines)), m_catalogue(std::move(catalogue)), m_side(side)
{
    setObjectName("cardStrip");
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QStringList names;
    for (const DeckLine& line : std::as_const(m_lines))
        names << nameOf(line, m_catalogue);
    setAccessibleName(names.join(", "));
    connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
}

QSize CardStrip::sizeHint() const
{
    QSizeF whole(0, 0);
    for (const DeckLine& line : m_lines)
        whole = {whole.width() + sizeOf(line).width() + faceGap, std::max(whole.height(), sizeOf(line).height())};
    return whole.toSize();
}

QSizeF CardStrip::sizeOf(const DeckLine& line) const
{
    const Card* card = m_catalogue.find(line.code);
    return faceSize(card ? *card : Card(), smallFaceEdge);
}

QList<QRectF> CardStrip::places() const
{
    const double spare = width() - (sizeHint().width() - faceGap);
    const double overlap = spare < 0 && m_lines.size() > 1 ? -spare / static_cast<double>(m_lines.size() - 1) : 0;
    double left = spare > 0 && m_side == Qt::AlignRight ? spare : 0;
    QList<QRectF> places;
    for (const DeckLine& line : m_lines) {
        const QSizeF size = sizeOf(line);
        places << QRectF(QPointF(left, (height() - size.height()) / 2), size);
        left += size.width() + faceGap - overlap;
    }
    return places;
}

void CardStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 1, true));
    const QList<QRectF> faces = places();
    for (int index = 0; index < faces.size(); ++index) {
        if (const Card* card = m_catalogue.find(m_lines[index].code))
            m_faces.paint(painter, faces[index], *card);
        else
            paintCardBack(painter, faces[index]);
        if (m_lines[index].count > 0)
            paintCopies(painter, faces[index], m_lines[index].count);
    }
}

void CardStrip::mouseMoveEvent(QMouseEvent* event)
{
    const QList<QRectF> faces = places();
    int top = static_cast<int>(faces.size()) - 1;
    while (top >= 0 && !faces[top].contains(event->position()))
        --top;
    enlarge(top);
}

void CardStrip::leaveEvent(QEvent* /*event*/)
{
    enlarge(-1);
}

void CardStrip::hideEvent(QHideEvent* /*event*/)
{
    enlarge(-1);
}

void CardStrip::enlarge(int index)
{
    if (std::exchange(m_enlarged, index) == index)
        return;
    delete std::exchange(m_largeFace, nullptr);
    const Card* card = index < 0 ? nullptr : m_catalogue.find(m_lines[index].code);
    if (!card)
        return;
    m_largeFace = new LargeFace(this, m_faces, *card);
    // Beside the small face and never under the pointer, which would leave the strip.
    const QRect small = places()[index].toRect().translated(mapToGlobal(QPoint()));
    const QRect room = screen()->availableGeometry();
    const QSize size = m_largeFace->size();
    const bool fitsRight = small.right() + 8 + size.width() <= room.right();
    m_largeFace->move(
        fitsRight ? small.right() + 8 : small.left() - 8 - size.width(),
        std::max(room.top(), std::min(small.center().y() - size.height() / 2, room.bottom() - size.height())));
    m_largeFace->show();
}

} // namespace everzone
