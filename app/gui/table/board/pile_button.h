#pragma once

#include "core/match/scene.h"

#include <QAbstractButton>

namespace everzone {

class FaceCache;

/// A pile with its size: a small stack where there is room, a counter where there isn't. If its cards may be seen,
/// a click spreads them out in a dialog.
class PileButton : public QAbstractButton {
    Q_OBJECT

public:
    PileButton(FaceCache& faces, Zone zone, QWidget* parent);

    void present(const SceneSeat& seat);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString iconName() const;
    QString caption() const;
    void paintStack(QPainter& painter);
    void paintCounter(QPainter& painter) const;
    void spreadOut();

    FaceCache& m_faces;
    Zone m_zone;
    int m_count = 0;
    QString m_owner;
    std::vector<Card> m_known;
    bool m_showsSeen = false; ///< For a deck that is hidden, `m_known` is what its player has shown.
    std::vector<int> m_seenCopies;
    int m_fighters = 0;
};

} // namespace everzone
