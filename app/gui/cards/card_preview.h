#pragma once

#include "core/cards/card.h"

#include <QWidget>

class QLabel;

namespace everzone {

class FaceView;
class Workspace;

/// A card's large face, and under it its code, its set, its text, and how much of that is played.
/// It shrinks to about 200 px wide.
class CardPreview : public QWidget {
    Q_OBJECT

public:
    explicit CardPreview(Workspace& workspace, QWidget* parent = nullptr);

    /// The card is copied. Null shows a card's back.
    void setCard(const Card* card);

private:
    FaceView* m_face;
    QLabel* m_origin;
    QLabel* m_details;
    QLabel* m_ability;
    QLabel* m_playsAs;
    QLabel* m_abilityNote;
};

} // namespace everzone
