#pragma once

#include "core/match/scene.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace everzone {

class CardButton;
class FaceCache;

/// Lies over a part of the table while cards of a pile are being chosen. They are named "offer.INDEX", by their index
/// in the deck list.
class CardTray : public QWidget {
    Q_OBJECT

public:
    CardTray(FaceCache& faces, QWidget* table);

    /// An empty one hides it.
    void present(const SceneTray& tray);
    QWidgetList cards() const;

signals:
    void cardClicked(int slot);
    void cardPointedAt(const everzone::Card* card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CardButton* addCard();
    void arrange();

    FaceCache& m_faces;
    QLabel* m_title;
    QScrollArea* m_scroll;
    QList<CardButton*> m_cards;
};

} // namespace everzone
