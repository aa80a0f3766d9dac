#pragma once

#include "app/gui/workspace/page.h"
#include "database/match_store.h"

class QStackedLayout;

namespace everzone {

class LiveTable;
class ReviewTable;
class StartView;
class Workspace;

/// The Play page: the start view, a match being played, or one being reviewed.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(Workspace& workspace);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap& state) override;
    void arrive(const Destination& destination) override;
    QList<QAction*> menuActions() const override;
    QAction* undoAction() const override;
    QAction* redoAction() const override;

private:
    void makeActions();
    void turnTo(QWidget* view);
    void play(const Result<StoredMatch>& stored);
    void review(const Result<Match>& match, int stop = 0, std::optional<int> seat = std::nullopt);
    void sumUp(const Match& match);
    void playGoldfish(qint64 deckId);
    void setUpMatch(qint64 deckId);
    void openStored(qint64 matchId);
    void openFile();
    void saveFile();

    Workspace& m_workspace;
    QStackedLayout* m_views;
    StartView* m_start = nullptr;
    LiveTable* m_live = nullptr;
    ReviewTable* m_review = nullptr;
    QAction* m_newMatch = nullptr;
    QAction* m_openFile = nullptr;
    QAction* m_saveFile = nullptr;
    QAction* m_leave = nullptr;
    QAction* m_animate = nullptr;
    QAction* m_rules = nullptr;
};

} // namespace everzone
