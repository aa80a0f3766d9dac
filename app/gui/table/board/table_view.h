#pragma once

#include "app/gui/table/board/table_layout.h"
#include "core/match/prompt.h"

#include <QWidget>

#include <map>

class QLabel;
class QParallelAnimationGroup;

namespace everzone {

class Callouts;
class CardButton;
class CardTray;
class FaceCache;
class Headline;
class PileButton;
class SeatPlate;
class StrikeAnimation;

/// The table itself: shows a Scene, moves its cards there from the one before, and reports clicks. It knows no rule.
/// Its parts are named "plate.SEAT", "card.SEAT.SLOT" and "pile.SEAT.ZONE".
class TableView : public QWidget {
    Q_OBJECT

public:
    explicit TableView(FaceCache& faces);

    /// The prompt's lesson lies in the middle of the table while no clash is explained there.
    void present(const Scene& scene, const Prompt& prompt);
    /// Forgets the scene, so that the next one is dealt afresh.
    void clear();

    /// Moves the keyboard on, or back, through the players who can be struck, the other cards that can be chosen, or
    /// else the near seat's cards.
    void moveFocus(int step);

signals:
    void cardClicked(int slot);
    /// Another seat's card, or one in the tray.
    void otherCardClicked(int seat, int slot);
    void cardMenuRequested(int seat, int slot, const QPoint& onScreen);
    void seatClicked(int seat);
    /// Null when the mouse or the keyboard leaves the plate.
    void seatPointedAt(const everzone::SceneSeat* seat);
    /// Null when the mouse or the keyboard leaves the card.
    void cardPointedAt(const everzone::Card* card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Motion { Jump, Slide };

    void arrange(Motion motion);
    void arrangeSeat(int seat);
    void arrangeCards(Motion motion);
    CardButton* addCard(int seat, const SceneCard& card);
    void explain(const Prompt& prompt);
    void callOut(std::optional<size_t> lastSeen);
    void flyStrikes(size_t first);
    void showStrikesUpTo(size_t count);

    FaceCache& m_faces;
    Scene m_scene;
    TableLayout m_layout;
    std::vector<SeatPlate*> m_plates;
    std::map<std::pair<int, int>, CardButton*> m_cards; ///< By seat and slot.
    std::map<std::pair<int, Zone>, PileButton*> m_piles;
    QLabel* m_explanation;
    Headline* m_headline;
    CardTray* m_tray;
    Callouts* m_callouts;
    QParallelAnimationGroup* m_slides;
    StrikeAnimation* m_strikes;
    int m_firstFlyingMoment = 0;
};

} // namespace everzone
