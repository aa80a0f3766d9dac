#include "app/gui/decks/parts/card_peek.h"

#include "app/gui/decks/parts/tile_painting.h"
#include "app/gui/workspace/face_cache.h"
#include "app/render/card_face.h"

#include <QPainter>

#include <algorithm>

namespace everzone {
namespace {

constexpr int shortEdge = 250;
constexpr int shadow = 10;

} // namespace

CardPeek::CardPeek(FaceCache& faces, QWidget* window) : QWidget(window), m_faces(faces)
{
    setObjectName("card-peek");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
}

void CardPeek::showCard(const Card& card, const QRect& beside)
{
    m_card = card;
    resize(faceSize(card, shortEdge).toSize() + QSize(2 * shadow, 2 * shadow));
    const int left = beside.left() >= width() ? beside.left() - width() : beside.right();
    move(left, std::max(0, std::min(beside.center().y() - height() / 2, parentWidget()->height() - height())));
    raise();
    show();
    update();
}

void CardPeek::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int inset = 0; inset < shadow; inset += 2)
        fillRounded(painter, rect().adjusted(inset, inset, -inset, -inset), 22 - inset, QColor(0, 0, 0, 24));
    m_faces.paint(painter, rect().adjusted(shadow, shadow, -shadow, -shadow), m_card);
}

} // namespace everzone
