#pragma once

#include "core/lab/swaps.h"

#include <QWidget>

namespace everzone {

class DeckLimits;
class Workspace;

/// What advice may do to one deck, and against whom. The library remembers the choices.
class AdviceLimits : public QWidget {
    Q_OBJECT

public:
    AdviceLimits(Workspace& workspace, qint64 deckId);

    lab::SwapLimits limits() const;
    /// Lists the deck's cards afresh.
    void showCards();

signals:
    void changed();

private:
    Workspace& m_workspace;
    qint64 m_deckId;
    DeckLimits* m_limits;
};

} // namespace everzone
