#pragma once

#include "app/gui/table/screen/table_screen.h"
#include "core/match/match_review.h"

class QComboBox;
class QSlider;

namespace everzone {

/// A recorded match on the table, to step through with all cards shown or through one player's eyes.
class ReviewTable : public TableScreen {
    Q_OBJECT

public:
    ReviewTable(Workspace& workspace, QAction* leave, QAction* save);

    /// A failure is shown and gives false.
    bool open(const Match& match, int stop = 0);
    void putAway();

    /// Null while none is open.
    const MatchReview* current() const { return m_review ? &*m_review : nullptr; }
    QList<QAction*> menuActions() const;
    QAction* backAction() const { return m_back; }
    QAction* forwardAction() const { return m_forward; }

signals:
    /// The match up to the stop on show.
    void playOnRequested(const everzone::Match& match);

private:
    void refresh();
    void updateActions();

    std::optional<MatchReview> m_review;
    QComboBox* m_viewpoint;
    QSlider* m_slider;
    QAction* m_first;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_last;
    QAction* m_playOn;
};

} // namespace everzone
