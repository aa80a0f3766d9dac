#pragma once

#include "core/match/scene.h"

#include <QWidget>

namespace everzone {

/// A seat's army as a sum: a line for each card and ability that adds to it, the total, and what else abilities do to
/// that seat. Its accessible description has the same lines.
class ArmySheet : public QWidget {
    Q_OBJECT

public:
    explicit ArmySheet(QWidget* parent);

    /// Takes the width of the room, and as much of its height as it needs.
    void present(const SceneSeat& seat, QSize room);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTerm(QPainter& painter, const QRectF& line, const ArmyTerm& term, bool isTotal) const;

    std::vector<ArmyTerm> m_terms; ///< The total is the last.
    QString m_notes;
    int m_lineHeight = 0;
};

} // namespace everzone
