#pragma once

#include "core/match/scene.h"

#include <QTimer>
#include <QWidget>

namespace everzone {

/// The five phases of a battle, with the current one lit.
class PhaseStrip : public QWidget {
    Q_OBJECT

public:
    PhaseStrip();

    void present(const Scene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Phase m_phase = Phase::Draw;
    int m_battle = 0;
    /// Drawing asks for no decision, so it is lit while the cards are dealt.
    QTimer m_dealing;
};

} // namespace everzone
