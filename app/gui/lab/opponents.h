#pragma once

#include "core/decks/deck.h"

#include <QListWidget>

namespace everzone {

class Workspace;

/// The decks that the lab, the live line and advice play a deck against: one choice for the whole library, less the
/// deck itself. Until the user chooses, they are the first few legal decks.
QList<Deck> opponentsOf(Workspace& workspace, qint64 deckId);

/// Adds that deck to the choice, or takes it out.
void chooseOpponent(Workspace& workspace, qint64 opponentId, bool chosen);

/// The emblem of its race.
QIcon deckIcon(const Deck& deck, const Catalogue& catalogue);

/// Every other deck, with a tick on those that are chosen.
class OpponentList : public QListWidget {
    Q_OBJECT

public:
    explicit OpponentList(Workspace& workspace);

    /// Lists the opponents of that deck afresh.
    void setDeck(qint64 deckId);

signals:
    void choiceChanged();

private:
    Workspace& m_workspace;
};

} // namespace everzone
