#pragma once

#include "app/gui/cards/scan/fitted_picture.h"
#include "app/scan/review/session.h"

namespace everzone {

/// A photo with the outlines of its cards, whose corners can be dragged.
class CornerView : public FittedPicture {
    Q_OBJECT

public:
    explicit CornerView(const scan::Session& session);

    /// The session's cards that are on the photo.
    void setCards(const QList<int>& cards);
    QPointF toWidget(QPointF inPhoto) const;

signals:
    void picked(int card);
    void dragged(int card, const everzone::scan::Quad& corners);

protected:
    void paintMarks(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Grip {
        int card = 0;
        int corner = -1; ///< None when the whole outline is moved.
        QPointF from;
        scan::Quad corners;
    };

    QPointF toPhoto(QPointF inWidget) const;
    std::optional<Grip> gripAt(QPointF inWidget) const;
    void paintLoupe(QPainter& painter, QPointF corner) const;

    const scan::Session& m_session;
    QList<int> m_cards;
    std::optional<Grip> m_grip;
};

} // namespace everzone
