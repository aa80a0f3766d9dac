#include "app/gui/table/board/phase_strip.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <QPainter>

namespace everzone {

PhaseStrip::PhaseStrip()
{
    setObjectName("phases");
    setAccessibleName(tr("Phase"));
    setMinimumSize(360, 28);
    setMaximumSize(660, 28);
    m_dealing.setSingleShot(true);
    m_dealing.setInterval(500);
    connect(&m_dealing, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void PhaseStrip::present(const Scene& scene)
{
    if (scene.phase != Phase::Battle)
        m_dealing.stop();
    else if (scene.battle != m_battle && tableIsAnimated())
        m_dealing.start();
    m_battle = scene.battle;
    m_phase = scene.phase;
    setAccessibleDescription(nameOf(m_phase));
    update();
}

void PhaseStrip::paintEvent(QPaintEvent* /*event*/)
{
    const auto label = [](Phase phase) {
        return fill(QStringLiteral("%1  %2"), static_cast<int>(phase) + 1, nameOf(phase));
    };
    const TextStyle litStyle{12, colours().onAccent, true, Qt::AlignHCenter};
    double needed = 0;
    for (const Phase phase : allPhases)
        needed += widthOf(label(phase), litStyle);

    QPainter painter(this);
    paintRounded(painter, rect(), height() / 2.0, colours().panel);
    const Phase lit = m_dealing.isActive() ? Phase::Draw : m_phase;
    QRectF cell(0, 0, 0, height());
    for (const Phase phase : allPhases) {
        cell.moveLeft(cell.right());
        cell.setWidth(widthOf(label(phase), litStyle) + (width() - needed) / allPhases.size());
        if (phase == lit)
            paintRounded(painter, cell, height() / 2.0, colours().accent);
        paintText(painter, cell, label(phase),
                  phase == lit ? litStyle : TextStyle{12, colours().mutedText, false, Qt::AlignHCenter});
    }
}

} // namespace everzone
