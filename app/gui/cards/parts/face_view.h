#pragma once

#include "core/cards/card.h"

#include <QImage>
#include <QWidget>

#include <optional>

namespace everzone {

class FaceCache;

/// One card's face, as large as fits. With no card it shows a card's back.
class FaceView : public QWidget {
    Q_OBJECT

public:
    explicit FaceView(FaceCache& faces, QWidget* parent = nullptr);

    /// The card is copied. A picture that the library doesn't hold yet can be given with it.
    void setCard(const Card* card, const QImage& unsavedPicture = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FaceCache& m_faces;
    std::optional<Card> m_card;
    QImage m_unsavedPicture;
};

} // namespace everzone
