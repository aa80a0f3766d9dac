#pragma once

#include "core/lab/swaps.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;

namespace everzone {

class Workspace;

/// What advice and the searches may do to a deck: the cards to keep, whether only owned ones may come in, and how many
/// copies of each. The library remembers the choices for each deck.
class DeckLimits : public QWidget {
    Q_OBJECT

public:
    enum class KeptCards { Listed, BehindButton };

    DeckLimits(Workspace& workspace, KeptCards keptCards);

    /// Shows that deck's limits and cards afresh. 0 has limits of its own, for a search with no deck.
    void setDeck(qint64 deckId, const Format& format);
    void offerKeptCards(bool offered);

    lab::SwapLimits limits() const { return m_limits; }

signals:
    void changed();

private:
    void listCards();
    void listCopies(const Format& format);
    void countKeptCards();
    void store();

    Workspace& m_workspace;
    qint64 m_deckId = 0;
    lab::SwapLimits m_limits;
    QListWidget* m_cards;
    QPushButton* m_cardsButton = nullptr;
    QCheckBox* m_ownedOnly;
    QComboBox* m_copies;
};

} // namespace everzone
