#pragma once

#include "core/match/known_locations.h"

#include <QWidget>

class QLabel;

namespace everzone {

class ArmySheet;
class FaceCache;
class MatchLog;

/// Beside the table: the location with the turns left, the log, and over the log any card that is pointed at.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(FaceCache& faces);

    void present(const Match& match, const Scene& scene, const Deck* ownDeck = nullptr);
    /// Null shows the log again.
    void enlarge(const Card* card);
    /// Explains that seat's army over the log; null shows the log again.
    void explain(const SceneSeat* seat);

private:
    class Face;

    void showLocations(FaceCache& faces);
    void preview(int cardId);

    QLabel* m_battle;
    QLabel* m_turns;
    QLabel* m_locationAbilities;
    QLabel* m_notice;
    Face* m_location;
    Face* m_enlarged;
    Face* m_named; ///< Beside the log, for a card that is pointed at in it.
    QLabel* m_playsAs;
    ArmySheet* m_army;
    MatchLog* m_log;
    std::vector<Card> m_cards;
    KnownLocations m_locations;
};

} // namespace everzone
