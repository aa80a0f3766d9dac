#pragma once

#include "core/lab/swaps.h"

#include <QWidget>

class QCheckBox;
class QListWidget;
class QSpinBox;

namespace everzone {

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
    void store();

    Workspace& m_workspace;
    qint64 m_deckId;
    QStringList m_locked;
    QListWidget* m_cards;
    QCheckBox* m_ownedOnly;
    QSpinBox* m_copies;
};

} // namespace everzone
