#include "app/gui/table/screen/side_panel.h"

#include "app/gui/table/screen/match_log.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/face_cache.h"
#include "app/render/card_face.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace everzone {

namespace {

constexpr int panelWidth = 250;

} // namespace

class SidePanel::Face : public QWidget {
public:
    Face(FaceCache& faces, const QString& name, QWidget* parent) : QWidget(parent), m_faces(faces)
    {
        setObjectName(name);
        connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
    }

    void setCard(const Card& card)
    {
        m_card = card;
        setAccessibleName(card.name.shown());
        const QSizeF shape = faceSize(card, 1);
        setFixedSize(panelWidth, qRound(panelWidth * shape.height() / shape.width()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_card)
            m_faces.paint(painter, rect(), *m_card);
    }

private:
    FaceCache& m_faces;
    std::optional<Card> m_card;
};

SidePanel::SidePanel(FaceCache& faces)
    : m_battle(makeLabel({}, TextRole::Heading)),
      m_turns(makeLabel({})),
      m_notice(makeParagraph(tr("Some cards here have ability text. It is shown, but not played."), TextRole::Warning)),
      m_location(new Face(faces, "location", this)),
      m_enlarged(new Face(faces, "enlargedCard", this)),
      m_log(new MatchLog)
{
    setFixedWidth(panelWidth);
    m_battle->setObjectName("battle");
    m_turns->setObjectName("turns");
    m_notice->setObjectName("abilityNotice");
    m_enlarged->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_battle);
    layout->addWidget(m_location);
    layout->addWidget(m_turns);
    layout->addWidget(m_notice);
    layout->addWidget(m_log, 1);
}

void SidePanel::present(const Match& match, const Scene& scene)
{
    m_battle->setText(fill(tr("Battle %1 of %2"), scene.battle, scene.battleCount));
    m_location->setCard(scene.location);
    const int left = scene.location.turns - scene.turn;
    if (scene.turn == 0)
        m_turns->setText(tr("%n turn(s) to fight", nullptr, left));
    else
        m_turns->setText(fill(tr("Turn %1 of %2 · %3"), scene.turn, scene.location.turns,
                              left == 0 ? tr("the last") : tr("%n more", nullptr, left)));
    m_notice->setVisible(!cardsWithIgnoredText(match).empty());
    m_log->present(scene.log);
}

void SidePanel::enlarge(const Card* card)
{
    m_enlarged->setVisible(card != nullptr);
    if (!card)
        return;
    m_enlarged->setCard(*card);
    m_enlarged->move(0, std::min(m_log->y(), height() - m_enlarged->height()));
    m_enlarged->raise();
}

} // namespace everzone
