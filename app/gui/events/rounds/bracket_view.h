#pragma once

#include "app/render/events/bracket.h"

#include <QWidget>

namespace everzone {

/// The top cut's tree, as large as fits. It belongs in a scroll area, since a large cut outgrows the page.
class BracketView : public QWidget {
    Q_OBJECT

public:
    BracketView();

    void showCompetition(const events::Competition& competition);
    /// Where that match is drawn.
    QRect placeOf(const Bracket::Match& match) const;
    const Bracket& bracket() const { return m_bracket; }

signals:
    void matchClicked(int round, int table);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform placement() const;

    Bracket m_bracket;
};

} // namespace everzone
