#pragma once

#include "core/cards/card.h"

#include <QWidget>

class QLabel;

namespace everzone {

class FaceView;
class Workspace;

/// A card's large face, and under it its code, its set, and its ability text marked as not played by the engine.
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
    QLabel* m_abilityNote;
};

} // namespace everzone
