#pragma once

#include "core/match/scene.h"

#include <QAbstractButton>

namespace everzone {

class FaceCache;

/// One card on the table: its face or back, upright or sideways, and how it stands in the choice being made.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    /// Around the card itself: room for its glow, and to rise when chosen.
    static constexpr QMargins surround{4, 9, 4, 4};

    CardButton(FaceCache& faces, QWidget* parent);

    const SceneCard& card() const { return m_card; }
    void setCard(const SceneCard& card);

signals:
    /// The mouse or the keyboard has come to this card, or left it.
    void pointedAt(bool pointed);

protected:
    bool event(QEvent* event) override;
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFace(QPainter& painter, const QRectF& area);
    bool isTile(const QRectF& area) const;
    void paintMarks(QPainter& painter, const QRectF& area) const;

    FaceCache& m_faces;
    SceneCard m_card;
};

} // namespace everzone
