#pragma once

#include "app/render/colours.h"
#include "core/events/competition.h"

#include <QRectF>

class QPainter;

namespace everzone {

/// The top cut as a tree, from its first round to the winner, for the window and for paper. It is laid out for text
/// 13 units high; the painter's scale does the rest.
class Bracket {
public:
    struct Entrant {
        QString name; ///< Empty while it isn't known.
        int seed = 0;
        bool hasWon = false;
        bool hasLost = false;
    };
    struct Match {
        int round = 0;
        int table = 0;
        QRectF box;
        Entrant first;
        Entrant second;
    };

    /// Empty until the cut has begun.
    explicit Bracket(const events::Competition& competition = {});

    bool isEmpty() const { return m_matches.isEmpty(); }
    QSizeF size() const { return m_size; }
    /// Round by round; those still to be paired too.
    const QList<Match>& matches() const { return m_matches; }

    void paint(QPainter& painter, const Colours& palette) const;

private:
    QList<Match> m_matches;
    QStringList m_headings;
    QString m_winner;
    QSizeF m_size{0, 0};
};

} // namespace everzone
