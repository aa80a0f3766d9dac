#pragma once

#include "core/decks/deck.h"

#include <QListWidget>

class QComboBox;

namespace everzone {

class Workspace;

/// The decks that the Opposition sets against that one, without their weights.
QList<Deck> opponentsOf(Workspace& workspace, qint64 deckId);

/// Adds that deck to the choice, or takes it out.
void chooseOpponent(Workspace& workspace, qint64 opponentId, bool chosen);

/// The emblem of its race.
QIcon deckIcon(const Deck& deck, const Catalogue& catalogue);

/// Every other deck on offer. Those that are chosen come first, each with a tick and a weight that a click edits.
class OpponentList : public QListWidget {
    Q_OBJECT

public:
    explicit OpponentList(Workspace& workspace);

    /// Lists the opponents of that deck afresh.
    void setDeck(qint64 deckId);

signals:
    void choiceChanged();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void store(QListWidgetItem* item);

    Workspace& m_workspace;
};

/// The list under the choice of where its decks come from: the library or an event.
class OpponentPicker : public QWidget {
    Q_OBJECT

public:
    explicit OpponentPicker(Workspace& workspace);

    /// Lists the sources, and the opponents of that deck, afresh.
    void setDeck(qint64 deckId);

signals:
    void choiceChanged();

private:
    void listSources();

    Workspace& m_workspace;
    qint64 m_deckId = 0;
    QComboBox* m_source;
    OpponentList* m_list;
};

} // namespace everzone
