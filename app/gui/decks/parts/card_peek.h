#pragma once

#include "core/cards/card.h"

#include <QWidget>

namespace everzone {

class FaceCache;

/// A card's whole face, floating in the window beside whatever stands for it.
class CardPeek : public QWidget {
    Q_OBJECT

public:
    CardPeek(FaceCache& faces, QWidget* window);

    /// `beside` is in the window's coordinates. The face goes to its left if there is room.
    void showCard(const Card& card, const QRect& beside);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FaceCache& m_faces;
    Card m_card;
};

} // namespace everzone
