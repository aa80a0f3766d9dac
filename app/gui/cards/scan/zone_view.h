#pragma once

#include "app/gui/cards/scan/fitted_picture.h"
#include "app/scan/reading/layout.h"

namespace everzone {

/// A card with boxes where its values stand.
class ZoneView : public FittedPicture {
    Q_OBJECT

public:
    /// To mark, boxes are drawn by dragging and bear their names. To review, only those that need a look are shown.
    enum class Purpose { Mark, Review };
    explicit ZoneView(Purpose purpose);

    void setZones(const scan::Layout& layout, std::optional<scan::Zone> current, const QList<scan::Zone>& unsure = {});
    QRectF toWidget(const QRectF& fractions) const;

signals:
    void drawn(const QRectF& fractions);
    void picked(everzone::scan::Zone zone);

protected:
    void paintMarks(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF toFractions(QPointF inWidget) const;

    Purpose m_purpose;
    scan::Layout m_layout;
    std::optional<scan::Zone> m_current;
    QList<scan::Zone> m_unsure;
    std::optional<QRectF> m_drawing;
};

} // namespace everzone
