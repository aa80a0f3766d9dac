#pragma once

#include "core/match/scene.h"

#include <QWidget>

class QLabel;

namespace everzone {

class FaceCache;
class MatchLog;

/// Beside the table: the location with the turns left, the log, and over the log any card that is pointed at.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(FaceCache& faces);

    void present(const Match& match, const Scene& scene);
    /// Null shows the log again.
    void enlarge(const Card* card);

private:
    class Face;

    QLabel* m_battle;
    QLabel* m_turns;
    QLabel* m_notice;
    Face* m_location;
    Face* m_enlarged;
    MatchLog* m_log;
};

} // namespace everzone
