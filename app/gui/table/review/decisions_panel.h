#pragma once

#include "core/lab/review/match_analysis.h"

#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace everzone {

class BackgroundJob;

/// The decisions that cost one seat most. They are worked out in the background, when that seat is first shown.
class DecisionsPanel : public QWidget {
    Q_OBJECT

public:
    DecisionsPanel();

    void present(const Match& match, int seat);
    void putAway();
    int seat() const;

signals:
    void showRequested(const everzone::lab::CostlyDecision& decision);
    void playOnRequested(const everzone::lab::CostlyDecision& decision);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void analyse();
    void refresh();
    QWidget* makeEntry(const lab::CostlyDecision& decision, int number);

    std::optional<Match> m_match;
    std::map<int, Result<lab::MatchAnalysis>> m_analyses; ///< By seat.
    bool m_wasStopped = false;
    BackgroundJob* m_job;
    QComboBox* m_seat;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_start;
    QScrollArea* m_entries;
};

} // namespace everzone
