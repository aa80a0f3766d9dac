#include "app/gui/cards/parts/face_view.h"

#include "app/gui/workspace/face_cache.h"
#include "app/render/card_face.h"

#include <QPainter>

namespace everzone {

FaceView::FaceView(FaceCache& faces, QWidget* parent) : QWidget(parent), m_faces(faces)
{
    setObjectName("cardFace");
    setMinimumSize(90, 126);
    connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
}

void FaceView::setCard(const Card* card, const QImage& unsavedPicture)
{
    m_card = card ? std::optional(*card) : std::nullopt;
    m_unsavedPicture = unsavedPicture;
    setAccessibleName(card ? card->name.shown() : tr("No card"));
    update();
}

QSize FaceView::sizeHint() const
{
    return (cardSizeMm * 4.3).toSize();
}

void FaceView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (!m_card)
        paintCardBack(painter, rect());
    else if (m_unsavedPicture.isNull())
        m_faces.paint(painter, rect(), *m_card);
    else
        paintCardFace(painter, rect(), *m_card, m_unsavedPicture);
}

} // namespace everzone
