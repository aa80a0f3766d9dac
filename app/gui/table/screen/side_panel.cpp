#include "app/gui/table/screen/side_panel.h"

#include "app/gui/table/board/card_spread.h"
#include "app/gui/table/board/table_paint.h"
#include "app/gui/table/screen/army_sheet.h"
#include "app/gui/table/screen/match_log.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "core/base/fill.h"
#include "core/cards/sentences/sentences.h"
#include "core/match/match_words.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace everzone {

namespace {

constexpr int panelWidth = 250;
constexpr int locationLines = 7; ///< The log needs the rest; a tool tip has all the sentences.

QString playsAs(const Card& card)
{
    const QString bullet = card.abilities.size() > 1 ? QStringLiteral("• ") : QString();
    return bullet + sentencesOf(card.abilities, currentLanguage(), u'\n' + bullet);
}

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
        if (!m_card)
            return;
        m_faces.paint(painter, rect(), *m_card);
        if (m_card->isLocation() && m_card->wholePicture && !m_card->picture.isEmpty())
            paintCardValues(painter, rect(), *m_card);
    }

private:
    FaceCache& m_faces;
    std::optional<Card> m_card;
};

SidePanel::SidePanel(FaceCache& faces)
    : m_battle(makeLabel({}, TextRole::Heading)),
      m_turns(makeLabel({})),
      m_locationAbilities(makeParagraph({})),
      m_notice(makeParagraph({})),
      m_location(new Face(faces, "location", this)),
      m_enlarged(new Face(faces, "enlargedCard", this)),
      m_named(new Face(faces, "namedCard", this)),
      m_playsAs(makeParagraph({})),
      m_army(new ArmySheet(this)),
      m_log(new MatchLog)
{
    setFixedWidth(panelWidth);
    m_battle->setObjectName("battle");
    m_turns->setObjectName("turns");
    m_notice->setObjectName("abilityNotice");
    m_locationAbilities->setObjectName("locationAbilities");
    m_locationAbilities->setStyleSheet(fill("color: %1;", abilityInk().name()));
    m_locationAbilities->setAlignment(Qt::AlignTop);
    m_locationAbilities->setMaximumHeight(locationLines * fontMetrics().lineSpacing());
    m_playsAs->setParent(this);
    m_playsAs->setObjectName("playsAs");
    m_playsAs->setStyleSheet(fill("background: %1; border: 1px solid %2; border-radius: 8px; padding: 6px;",
                                  colours().panel.name(), abilityInk().name()));
    for (QWidget* overlay : QWidgetList{m_enlarged, m_named, m_playsAs, m_army})
        overlay->hide();
    connect(m_log, &MatchLog::cardPointedAt, this, &SidePanel::preview);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    QAction* locations = makeAction(this, "locations", tr("Locations fought and to come"), "location", Qt::Key_L,
                                    [this, &faces] { showLocations(faces); });
    locations->setIconText(tr("Locations"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_battle, 1);
    heading->addWidget(makeToolButton(locations, true));
    layout->addLayout(heading);
    layout->addWidget(m_location);
    layout->addWidget(m_locationAbilities);
    layout->addWidget(m_turns);
    layout->addWidget(m_notice);
    layout->addWidget(m_log, 1);
}

void SidePanel::present(const Match& match, const Scene& scene, const Deck* ownDeck)
{
    m_locations = knownLocations(match, scene, ownDeck);
    m_battle->setText(fill(tr("Battle %1 of %2"), scene.battle, scene.battleCount));
    m_location->setCard(scene.location);
    m_locationAbilities->setText(playsAs(scene.location));
    m_locationAbilities->setToolTip(m_locationAbilities->text());
    m_locationAbilities->setVisible(!scene.location.abilities.isEmpty());
    const int left = scene.location.turns - scene.turn;
    if (scene.turn == 0)
        m_turns->setText(tr("%n turn(s) to fight", nullptr, left));
    else
        m_turns->setText(fill(tr("Turn %1 of %2 · %3"), scene.turn, scene.location.turns,
                              left == 0 ? tr("the last") : tr("%n more", nullptr, left)));
    const PlayedNotice notice = playedNotice(match);
    m_notice->setText(notice.lines.join(u'\n'));
    m_notice->setToolTip(notice.isWhole ? QString() : tr("Text that is not played can be applied with “By hand”."));
    m_notice->setVisible(!notice.lines.isEmpty());
    setTextRole(m_notice, notice.isWhole ? TextRole::Muted : TextRole::Warning);
    m_named->hide(); // The log is about to move under the mouse.
    m_cards = match.cards;
    m_log->present(scene.log, m_cards);
    if (m_army->isVisible()) {
        const auto seat = std::ranges::find(scene.seats, m_army->accessibleName(), &SceneSeat::name);
        explain(seat == scene.seats.end() ? nullptr : &*seat);
    }
}

void SidePanel::enlarge(const Card* card)
{
    m_enlarged->setVisible(card != nullptr);
    m_playsAs->setVisible(card && !card->abilities.isEmpty());
    if (!card)
        return;
    m_enlarged->setCard(*card);
    m_enlarged->move(0, std::min(m_log->y(), height() - m_enlarged->height()));
    m_enlarged->raise();
    m_playsAs->setText(playsAs(*card));
    const int tall = m_playsAs->heightForWidth(panelWidth);
    m_playsAs->setGeometry(0, std::max(0, m_enlarged->y() - tall - 4), panelWidth, tall);
    m_playsAs->raise();
}

void SidePanel::explain(const SceneSeat* seat)
{
    m_army->setVisible(seat != nullptr);
    if (!seat)
        return;
    m_army->present(*seat, size());
    m_army->move(0, std::min(m_log->y(), height() - m_army->height()));
    m_army->raise();
}

void SidePanel::showLocations(FaceCache& faces)
{
    std::vector<SpreadCard> cards;
    cards.reserve(m_locations.fought.size() + m_locations.toCome.size());
    for (const Card& card : m_locations.fought)
        cards.push_back({card, fill(tr("Battle %1"), cards.size() + 1)});
    for (const Card& card : m_locations.toCome)
        cards.push_back({card, tr("Still to come")});
    showCardSpread(this, faces, tr("Locations fought and to come"), cards,
                   m_locations.unknown == 0 ? QString()
                                            : tr("The battle deck also holds %n location(s) that you do not know.",
                                                 nullptr, m_locations.unknown));
}

void SidePanel::preview(int cardId)
{
    if (cardId >= 0) {
        m_named->setParent(parentWidget());
        m_named->setCard(m_cards[cardId]);
        m_named->move(x() - panelWidth - 10, geometry().bottom() - m_named->height() - 10);
        m_named->raise();
    }
    m_named->setVisible(cardId >= 0);
}

} // namespace everzone
