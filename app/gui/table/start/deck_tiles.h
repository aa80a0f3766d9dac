#pragma once

#include "database/match_store.h"

#include <QListWidget>

namespace everzone {

class Workspace;

/// The decks as tiles, each with its results and two buttons that start a match.
class DeckTiles : public QListWidget {
    Q_OBJECT

public:
    enum class Button { Goldfish, Match };

    explicit DeckTiles(Workspace& workspace);

    void reload(const QHash<qint64, DeckResults>& results);
    /// 0 if there is no deck.
    qint64 currentDeck() const;
    /// In the viewport.
    QRect buttonArea(const QModelIndex& tile, Button button) const;

signals:
    void goldfishRequested(qint64 deckId);
    void matchRequested(qint64 deckId);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Painter;

    Workspace& m_workspace;
};

} // namespace everzone
