#include "app/gui/table/board/table_view.h"

#include "app/gui/table/board/callouts.h"
#include "app/gui/table/board/card_button.h"
#include "app/gui/table/board/card_tray.h"
#include "app/gui/table/board/felt.h"
#include "app/gui/table/board/headline.h"
#include "app/gui/table/board/pile_button.h"
#include "app/gui/table/board/seat_plate.h"
#include "app/gui/table/board/strike_animation.h"
#include "app/gui/table/board/table_paint.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"

#include <QLabel>
#include <QPainter>
#include <QParallelAnimationGroup>
#include <QPropertyAnimation>

#include <algorithm>
#include <ranges>

namespace everzone {

namespace {

constexpr int slideMilliseconds = 280;
constexpr int explainedStrikes = 3; ///< As many as the middle of the table has room for; the log has them all.

/// The widget may be in the middle of its own click.
void discard(QWidget* widget)
{
    widget->hide();
    widget->deleteLater();
}

} // namespace

TableView::TableView(FaceCache& faces)
    : m_faces(faces),
      m_explanation(makeParagraph({})),
      m_headline(new Headline(this)),
      m_tray(new CardTray(faces, this)),
      m_callouts(new Callouts(this)),
      m_slides(new QParallelAnimationGroup(this)),
      m_strikes(new StrikeAnimation(this))
{
    setObjectName("table");
    setAccessibleName(tr("Table"));
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(700, 500);
    m_explanation->setParent(this);
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignCenter);
    connect(m_tray, &CardTray::cardClicked, this, [this](int slot) { emit otherCardClicked(m_scene.tray.seat, slot); });
    connect(m_tray, &CardTray::cardPointedAt, this, &TableView::cardPointedAt);
    connect(m_strikes, &StrikeAnimation::landed, this, [this](int moment) {
        showStrikesUpTo(std::ranges::count_if(m_scene.strikes, [&](const SceneStrike& shown) {
            return shown.strike.moment <= m_firstFlyingMoment + moment;
        }));
    });
}

void TableView::clear()
{
    m_slides->clear();
    m_strikes->stop();
    std::ranges::for_each(std::exchange(m_plates, {}), discard);
    for (const auto& [key, card] : std::exchange(m_cards, {}))
        discard(card);
    for (const auto& [key, pile] : std::exchange(m_piles, {}))
        discard(pile);
    m_scene = {};
    m_callouts->stop();
    emit seatPointedAt(nullptr);
    emit cardPointedAt(nullptr);
}

void TableView::present(const Scene& scene, const Prompt& prompt)
{
    const bool sameClash = m_scene.battle == scene.battle && m_scene.turn == scene.turn;
    const size_t strikesSeen = sameClash ? m_scene.strikes.size() : 0;
    const bool animated = tableIsAnimated() && isVisible();
    const bool staysSeated = !m_scene.seats.empty() && m_scene.nearSeat == scene.nearSeat;
    const auto lastFiring = m_scene.firings.empty() ? std::nullopt : std::optional(m_scene.firings.back().event);
    if (!staysSeated)
        clear();
    m_scene = scene;
    m_strikes->stop();
    arrange(animated && staysSeated ? Motion::Slide : Motion::Jump);
    explain(prompt);
    m_headline->present(prompt);
    m_tray->present(scene.tray);
    if (animated)
        callOut(lastFiring);
    if (animated && scene.strikes.size() > strikesSeen)
        flyStrikes(strikesSeen);
}

void TableView::arrange(Motion motion)
{
    if (m_scene.seats.empty())
        return;
    m_layout = layOutTable(m_scene, size());
    for (int seat = 0; seat < std::ssize(m_scene.seats); ++seat)
        arrangeSeat(seat);
    arrangeCards(motion);
    m_explanation->setGeometry(m_layout.middle.adjusted(8, 0, -8, 0));
    m_headline->setGeometry(m_layout.seats[m_scene.nearSeat].reserve);
    m_headline->raise();
    // The tray leaves the chooser's view of that player's other cards free.
    m_tray->setGeometry(m_scene.tray.seat == m_scene.nearSeat ? m_layout.far
                                                              : m_layout.seats[m_scene.nearSeat].reserve);
    m_tray->raise();
    m_callouts->setGeometry(rect());
    m_callouts->raise();
    update();
}

void TableView::arrangeSeat(int seat)
{
    if (seat == std::ssize(m_plates)) {
        m_plates.push_back(new SeatPlate(this));
        m_plates.back()->setObjectName(fill("plate.%1", seat));
        connect(m_plates.back(), &SeatPlate::clicked, this, [this, seat] { emit seatClicked(seat); });
        connect(m_plates.back(), &SeatPlate::pointedAt, this, [this, seat](bool pointed) {
            emit seatPointedAt(pointed && seat < std::ssize(m_scene.seats) ? &m_scene.seats[seat] : nullptr);
        });
    }
    const SeatPlaces& places = m_layout.seats[seat];
    m_plates[seat]->present(m_scene, seat);
    m_plates[seat]->setGeometry(places.plate);
    m_plates[seat]->show();
    for (const auto& [zone, area] : places.piles.asKeyValueRange()) {
        PileButton*& pile = m_piles[{seat, zone}];
        if (!pile) {
            pile = new PileButton(m_faces, zone, this);
            pile->setObjectName(fill("pile.%1.%2", seat, static_cast<int>(zone)));
        }
        pile->present(m_scene.seats[seat]);
        pile->setGeometry(area);
        pile->setVisible(m_scene.seats[seat].bot != bots::BotKind::Goldfish);
    }
}

/// A new card starts from the army deck if it was drawn, and from the hidden cards if it was turned up.
CardButton* TableView::addCard(int seat, const SceneCard& card)
{
    auto* button = new CardButton(m_faces, this);
    button->setObjectName(fill("card.%1.%2", seat, card.slot));
    const SeatPlaces& places = m_layout.seats[seat];
    const QRect source = places.piles.value(card.zone == Zone::Hand ? Zone::ArmyDeck : Zone::FaceDown,
                                            places.piles.value(Zone::Hand, places.reserve));
    button->move(source.center() - (places.cards[card.slot].center() - places.cards[card.slot].topLeft()));
    connect(button, &CardButton::clicked, this, [this, seat, slot = card.slot] {
        if (seat == m_scene.nearSeat)
            emit cardClicked(slot);
        else if (m_scene.seats[seat].targetable)
            emit seatClicked(seat);
        else
            emit otherCardClicked(seat, slot);
    });
    button->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(button, &QWidget::customContextMenuRequested, this, [this, seat, button](const QPoint& point) {
        emit cardMenuRequested(seat, button->card().slot, button->mapToGlobal(point));
    });
    connect(button, &CardButton::pointedAt, this, [this, button](bool pointed) {
        emit cardPointedAt(pointed && button->card().card ? &*button->card().card : nullptr);
    });
    return button;
}

void TableView::arrangeCards(Motion motion)
{
    m_slides->clear();
    auto leftOver = std::exchange(m_cards, {});
    for (int seat = 0; seat < std::ssize(m_scene.seats); ++seat) {
        for (const SceneCard& card : m_scene.seats[seat].cards) {
            if (!m_layout.seats[seat].cards.contains(card.slot))
                continue;
            const auto old = leftOver.find({seat, card.slot});
            const bool isSame = old != leftOver.end() && old->second->card().card == card.card;
            CardButton* button = isSame ? leftOver.extract(old).mapped() : addCard(seat, card);
            m_cards[{seat, card.slot}] = button;
            const QRect place = m_layout.seats[seat].cards[card.slot] + CardButton::surround;
            button->setCard(card);
            button->resize(place.size());
            if (motion == Motion::Slide && button->pos() != place.topLeft()) {
                auto* slide = new QPropertyAnimation(button, "pos", m_slides);
                slide->setDuration(slideMilliseconds);
                slide->setEasingCurve(QEasingCurve::OutCubic);
                slide->setEndValue(place.topLeft());
            } else {
                button->move(place.topLeft());
            }
            button->raise();
            button->show();
        }
        // A tile's surround would take the clicks meant for the foot of the one above it.
        for (const SceneCard& card : m_scene.seats[seat].cards | std::views::reverse) {
            if (m_layout.seats[seat].tiles.contains(card.slot))
                m_cards.at({seat, card.slot})->raise();
        }
    }
    for (const auto& [key, button] : leftOver)
        discard(button);
    if (!leftOver.empty())
        emit cardPointedAt(nullptr);
    m_slides->start();
}

void TableView::explain(const Prompt& prompt)
{
    QStringList all;
    for (const SceneStrike& strike : m_scene.strikes)
        all << strike.explanation;
    m_explanation->setToolTip(all.size() > explainedStrikes ? all.join(u'\n')
                              : prompt.lessonIsNews         ? prompt.lesson
                                                            : QString());

    std::vector<SceneStrike> strikes = m_scene.strikes;
    if (strikes.size() > explainedStrikes) {
        std::ranges::stable_partition(strikes, [this](const SceneStrike& shown) {
            return shown.strike.seat == m_scene.nearSeat || shown.strike.target == m_scene.nearSeat;
        });
        strikes.resize(explainedStrikes);
        std::ranges::stable_sort(strikes, {}, [](const SceneStrike& shown) { return shown.strike.moment; });
    }
    QStringList lines;
    for (const SceneStrike& strike : strikes)
        lines << strike.explanation;
    if (lines.isEmpty() && m_scene.showsClash && m_scene.log.last().kind == NarratedLine::Kind::Strike)
        lines << m_scene.log.last().text;
    m_explanation->setText(lines.isEmpty() ? prompt.lesson : lines.join(u'\n'));
    setTextRole(m_explanation, lines.isEmpty() && !prompt.lessonIsNews ? TextRole::Muted
                               : lines.size() == 1                     ? TextRole::Heading
                                                                       : TextRole::Body);
}

void TableView::callOut(std::optional<size_t> lastSeen)
{
    if (m_scene.firings.empty() || (lastSeen && m_scene.firings.back().event < *lastSeen))
        m_callouts->stop();
    for (const SceneFiring& firing : m_scene.firings) {
        if (lastSeen && firing.event <= *lastSeen)
            continue;
        // Its sentence is in the middle of the table, and a bubble could cover the cards to choose from.
        if (firing.isAsking)
            continue;
        const SeatPlaces& places = m_layout.seats[firing.seat];
        m_callouts->add({places.cards.value(firing.slot.value_or(-1), places.plate), firing.card, firing.sentence});
    }
}

void TableView::flyStrikes(size_t first)
{
    const auto armyOf = [this](int seat) {
        const SeatPlaces& places = m_layout.seats[seat];
        QRect army;
        for (const SceneCard& card : m_scene.seats[seat].cards) {
            if (card.zone == Zone::Active)
                army |= places.cards[card.slot];
        }
        return QRectF(army.isNull() ? places.plate : army).center();
    };
    m_firstFlyingMoment = m_scene.strikes[first].strike.moment;
    QList<StrikeAnimation::Flight> flights;
    for (const SceneStrike& shown : std::span(m_scene.strikes).subspan(first)) {
        const engine::Struck& strike = shown.strike;
        QString label = strike.succeeded ? tr("Hit") : tr("Holds");
        if (strike.damage > 0)
            label = u'−' + QString::number(strike.damage);
        flights.append({armyOf(strike.seat), armyOf(strike.target), strike.moment - m_firstFlyingMoment,
                        colourOfSide(m_scene.seats[strike.seat].side), strike.succeeded, label});
    }
    showStrikesUpTo(first);
    m_strikes->fly(flights);
}

void TableView::showStrikesUpTo(size_t count)
{
    const Scene partial = m_scene.afterStrikes(count);
    for (int seat = 0; seat < std::ssize(partial.seats); ++seat) {
        m_plates[seat]->present(partial, seat);
        for (const SceneCard& card : partial.seats[seat].cards) {
            if (const auto button = m_cards.find({seat, card.slot}); button != m_cards.end())
                button->second->setCard(card);
        }
    }
}

void TableView::moveFocus(int step)
{
    QWidgetList stops;
    const int seatCount = static_cast<int>(m_scene.seats.size());
    for (int offset = 1; offset < seatCount; ++offset) {
        if (const int seat = (m_scene.nearSeat + offset) % seatCount; m_scene.seats[seat].targetable)
            stops << m_plates[seat];
    }
    stops << m_tray->cards();
    for (const auto& [key, button] : m_cards) {
        if (key.first != m_scene.nearSeat && (button->card().choosable || button->card().chosen))
            stops << button;
    }
    const auto isOnOffer = [](const SceneCard& card) { return card.choosable || card.chosen; };
    if (seatCount > 0 && (stops.isEmpty() || std::ranges::any_of(m_scene.seats[m_scene.nearSeat].cards, isOnOffer))) {
        for (const SceneCard& card : m_scene.seats[m_scene.nearSeat].cards) {
            if (card.card)
                stops << m_cards.at({m_scene.nearSeat, card.slot});
        }
    }
    if (stops.isEmpty())
        return;
    const qsizetype current = stops.indexOf(window()->focusWidget());
    const qsizetype next = current < 0 && step < 0 ? stops.size() - 1 : (current + step + stops.size()) % stops.size();
    stops[next]->setFocus(Qt::TabFocusReason);
}

void TableView::resizeEvent(QResizeEvent* /*event*/)
{
    m_strikes->stop();
    arrange(Motion::Jump);
}

void TableView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_scene.seats.empty())
        return;
    QPainter painter(this);
    paintFelt(painter, rect(), m_scene, m_layout);
}

} // namespace everzone
