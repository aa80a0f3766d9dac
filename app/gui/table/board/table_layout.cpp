#include "app/gui/table/board/table_layout.h"

#include "app/render/card_face.h"

#include <algorithm>
#include <numeric>

namespace everzone {

namespace {

constexpr int margin = 10;
constexpr int gap = 8;
constexpr int plateWidth = 214;
constexpr int plateHeight = 122;
constexpr int counterHeight = 22;
constexpr int captionHeight = 22; ///< With room for a chosen card to rise.
constexpr int middleHeight = 58;
constexpr QSize pileSize(58, 98);
constexpr double cardAspect = cardSizeMm.width() / cardSizeMm.height();
constexpr double tallestCard = 230;

struct Row {
    QRect area;
    Zone first;
    Zone last;
    bool captioned = true;
};

double widthOf(const SceneCard& card, double height)
{
    return card.zone == Zone::Inactive ? height : height * cardAspect;
}

/// From each card's left edge to the next one's. Backs have nothing to read, so they fan out closely; so does a
/// reserve that shares its row with an army.
std::vector<double> stepsOf(const std::vector<const SceneCard*>& cards, double height)
{
    std::vector<double> steps;
    for (size_t at = 0; at + 1 < cards.size(); ++at) {
        const double width = widthOf(*cards[at], height);
        if (cards[at]->zone != cards[at + 1]->zone)
            steps.push_back(width * 1.18);
        else if (!cards[at]->card)
            steps.push_back(width * 0.09);
        else
            steps.push_back(width *
                            (cards[at]->zone >= Zone::FaceDown && cards.front()->zone < Zone::FaceDown ? 0.22 : 1.07));
    }
    return steps;
}

/// Cards shrink a little to fit the row, and then overlap.
void placeRow(SeatPlaces& places, const SceneSeat& seat, const Row& row)
{
    std::vector<const SceneCard*> cards;
    for (const SceneCard& card : seat.cards) {
        if (card.zone >= row.first && card.zone <= row.last)
            cards.push_back(&card);
    }
    if (cards.empty())
        return;
    const QRectF room = row.area.adjusted(4, row.captioned ? captionHeight : 0, -4, -4);
    const auto sum = [](const std::vector<double>& steps) { return std::accumulate(steps.begin(), steps.end(), 0.0); };
    const double fullHeight = std::min(room.height(), tallestCard);
    const double fullWidth = sum(stepsOf(cards, fullHeight)) + widthOf(*cards.back(), fullHeight);
    const double height = fullHeight * std::clamp(room.width() / fullWidth, 0.72, 1.0);

    const std::vector<double> steps = stepsOf(cards, height);
    const double lastWidth = widthOf(*cards.back(), height);
    const double squeeze = steps.empty() ? 1 : std::clamp((room.width() - lastWidth) / sum(steps), 0.0, 1.0);
    const double top = room.center().y() - height / 2;
    double left = room.center().x() - (sum(steps) * squeeze + lastWidth) / 2;
    for (size_t at = 0; at < cards.size(); ++at) {
        const SceneCard& card = *cards[at];
        const double tall = card.zone == Zone::Inactive ? height * cardAspect : height;
        places.cards[card.slot] =
            QRect(qRound(left), qRound(top + (height - tall) / 2), qRound(widthOf(card, height)), qRound(tall));
        if (row.captioned)
            places.captions[card.zone] |=
                QRect(qRound(left), qRound(top) - captionHeight, places.cards[card.slot].width(), 15);
        left += at < steps.size() ? steps[at] * squeeze : 0;
    }
}

/// The plate on the left, the piles on the right, and the cards between them.
SeatPlaces placeAcross(const SceneSeat& seat, const QRect& area, const QList<Zone>& piles, Zone lastInRow)
{
    SeatPlaces places;
    places.plate = {area.left(), area.center().y() - plateHeight / 2, plateWidth, plateHeight};
    int left = area.right() + 1 - static_cast<int>(piles.size()) * pileSize.width();
    places.army = QRect(QPoint(places.plate.right() + 2 * gap, area.top()), QPoint(left - gap, area.bottom()));
    for (const Zone zone : piles) {
        places.piles[zone] = {QPoint(left, area.center().y() - pileSize.height() / 2 + gap), pileSize};
        left += pileSize.width();
    }
    placeRow(places, seat, {places.army, Zone::Active, lastInRow});
    return places;
}

/// One of several opponents: the plate, counters for all that isn't face up, and the face-up cards.
SeatPlaces placeDown(const SceneSeat& seat, const QRect& area)
{
    SeatPlaces places;
    const int width = std::min(area.width(), plateWidth + 30);
    places.plate = {area.center().x() - width / 2, area.top(), width, plateHeight};
    const std::array counted{Zone::Hand, Zone::FaceDown, Zone::ArmyDeck, Zone::Retreat, Zone::Fallen};
    QRect counter(places.plate.left(), places.plate.bottom() + 3, width / std::ssize(counted), counterHeight);
    for (const Zone zone : counted) {
        places.piles[zone] = counter;
        counter.translate(counter.width(), 0);
    }
    places.army = QRect(QPoint(area.left(), counter.bottom() + 4), area.bottomRight());
    places.column = area;
    placeRow(places, seat, {places.army, Zone::Active, Zone::Inactive, false});
    return places;
}

} // namespace

TableLayout layOutTable(const Scene& scene, QSize size)
{
    const QRect table = QRect(QPoint(), size).adjusted(margin, margin, -margin, -margin);
    const int seatCount = static_cast<int>(scene.seats.size());
    const int opponents = seatCount - 1;
    const int rows = table.height() - middleHeight;
    const int topHeight = opponents == 1 ? rows * 32 / 100 : std::max(rows * 42 / 100, plateHeight + 106);

    TableLayout layout;
    layout.seats.resize(scene.seats.size());
    const QRect top(table.topLeft(), QSize(table.width(), topHeight));
    const int columnWidth = (top.width() + gap) / opponents;
    for (int column = 0; column < opponents; ++column) {
        const int seat = (scene.nearSeat + 1 + column) % seatCount;
        const QRect area(top.left() + column * columnWidth, top.top(), columnWidth - gap, top.height());
        layout.seats[seat] =
            opponents > 1 ? placeDown(scene.seats[seat], area)
                          : placeAcross(scene.seats[seat], area,
                                        {Zone::Hand, Zone::ArmyDeck, Zone::Retreat, Zone::Fallen}, Zone::FaceDown);
    }

    layout.middle = {table.left(), top.bottom() + 4, table.width(), middleHeight - 6};
    const int rowHeight = (rows - topHeight) / 2;
    const QRect front(table.left(), top.bottom() + middleHeight, table.width(), rowHeight);
    const SceneSeat& nearSeat = scene.seats[scene.nearSeat];
    SeatPlaces& places = layout.seats[scene.nearSeat];
    places = placeAcross(nearSeat, front, {Zone::ArmyDeck, Zone::Retreat, Zone::Fallen}, Zone::Inactive);
    places.reserve = front.translated(0, rowHeight);
    placeRow(places, nearSeat, {places.reserve, Zone::FaceDown, Zone::Hand});
    return layout;
}

} // namespace everzone
