#pragma once

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace everzone {

class DeckTiles;
class MatchList;
class Workspace;

/// What the Play page shows while no match is on the table: the decks with their results, and the stored matches.
class StartView : public QWidget {
    Q_OBJECT

public:
    /// The actions get a button each in the heading; the last is the main one.
    StartView(Workspace& workspace, const QList<QAction*>& headingActions);

    /// 0 if there is no deck.
    qint64 currentDeck() const;
    QList<QAction*> menuActions() const;

signals:
    void goldfishRequested(qint64 deckId);
    void matchRequested(qint64 deckId);
    void storedMatchRequested(qint64 matchId);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeMatchColumn();
    void reload();
    void updateActions();
    void deleteMatch();

    Workspace& m_workspace;
    DeckTiles* m_tiles;
    MatchList* m_matches;
    QStackedWidget* m_deckArea;
    QStackedWidget* m_matchArea;
    QPushButton* m_openButton = nullptr;
    QAction* m_goldfish;
    QAction* m_open;
    QAction* m_delete;
};

} // namespace everzone
