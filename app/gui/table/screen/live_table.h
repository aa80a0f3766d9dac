#pragma once

#include "app/gui/table/screen/table_screen.h"
#include "core/match/match_session.h"
#include "database/match_store.h"

#include <QTimer>

namespace everzone {

class BackgroundJob;

/// A match being played. It passes clicks and keys to a MatchSession, lets the bots think on another thread, and
/// stores the match after every move.
class LiveTable : public TableScreen {
    Q_OBJECT

public:
    /// A trial is not kept in the library.
    enum class Purpose { Match, Trial };

    /// `shared` are the page's actions that its menu offers too.
    LiveTable(Workspace& workspace, QAction* leave, const QList<QAction*>& shared, Purpose purpose = Purpose::Match);

    /// Takes up a stored match, or a new one if its id is 0. A failure is shown and gives false.
    bool open(StoredMatch stored);
    /// Puts the match away. One in which nothing has happened is not kept.
    void putAway();

    /// Null while none is open.
    const StoredMatch* current() const { return m_session ? &m_stored : nullptr; }
    /// While it is, clicks and keys are ignored.
    bool isThinking() const;
    QList<QAction*> menuActions() const;
    QAction* takeBackAction() const { return m_takeBack; }

signals:
    void reviewRequested(const everzone::Match& match);

private:
    void makeActions();
    void act(const std::function<void(MatchSession&)>& action);
    void think(const std::function<void(MatchSession&, const Progress&)>& work);
    void answer(const QString& id);
    void takeBack();
    Status actByHand(const engine::Move& move);
    void askByHand();
    void offerCardMenu(int seat, int slot, const QPoint& onScreen);
    void playAgain(std::optional<engine::Seed> seed);
    void goOn();
    void store();
    void refresh();
    void updateActions();

    Purpose m_purpose;
    StoredMatch m_stored;
    std::optional<MatchSession> m_session;
    BackgroundJob* m_job;
    /// Most thinking ends before anyone could read that it has begun.
    QTimer m_slowThinking;
    QList<QAction*> m_keyActions;
    QAction* m_hint = nullptr;
    QAction* m_byHand = nullptr;
    QAction* m_concede = nullptr;
    QAction* m_takeBack = nullptr;
    QAction* m_playRest = nullptr;
    QAction* m_sameSeed = nullptr;
    QAction* m_newSeed = nullptr;
};

} // namespace everzone
