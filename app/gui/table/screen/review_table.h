#pragma once

#include "app/gui/table/screen/table_screen.h"
#include "core/lab/review/match_analysis.h"
#include "core/match/match_review.h"

class QComboBox;
class QSlider;

namespace everzone {

class BattlesPanel;
class DecisionsPanel;

/// A recorded match on the table, to step through with all cards shown or through one player's eyes, and its summary.
class ReviewTable : public TableScreen {
    Q_OBJECT

public:
    ReviewTable(Workspace& workspace, QAction* leave, QAction* save);

    /// A failure is shown and gives false. The summary is about `seat`, or by default about the first person.
    bool open(const Match& match, int stop = 0, std::optional<int> seat = std::nullopt);
    void putAway();
    void showSummary(bool shown);
    bool showsSummary() const;
    int analysedSeat() const;

    /// Null while none is open.
    const MatchReview* current() const { return m_review ? &*m_review : nullptr; }
    QList<QAction*> menuActions() const;
    QAction* backAction() const { return m_back; }
    QAction* forwardAction() const { return m_forward; }

signals:
    /// The match up to the stop on show, or up to a decision.
    void playOnRequested(const everzone::Match& match);

private:
    void makeSummary();
    void goTo(int moveCount, int seat);
    void showDecision(const lab::CostlyDecision& decision);
    void playOn();
    void showStop();
    void refresh();
    void updateActions();

    std::optional<MatchReview> m_review;
    std::optional<lab::CostlyDecision> m_decision; ///< While the table shows it.
    BattlesPanel* m_battles;
    DecisionsPanel* m_decisions;
    QComboBox* m_viewpoint;
    QSlider* m_slider;
    QAction* m_first;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_last;
    QAction* m_playOn;
    QAction* m_summary;
    QWidget* m_playOnButton;
};

} // namespace everzone
