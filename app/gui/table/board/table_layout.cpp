#include "app/gui/table/board/table_layout.h"

#include "app/render/card_face.h"

#include <algorithm>
#include <cstdlib>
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

bool isFanned(const SceneCard& card, const SceneCard& firstInRow)
{
    return card.zone >= Zone::FaceDown && firstInRow.zone < Zone::FaceDown && !card.lookedAt;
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
            steps.push_back(width * (isFanned(*cards[at], *cards.front()) ? 0.22 : 1.07));
    }
    return steps;
}

/// Too many to lie side by side: they become tiles, in as many lines as give them the most room to be read. Each zone
/// has columns of its own, and the backs of a zone share one.
void placeTiles(SeatPlaces& places, const std::vector<const SceneCard*>& cards, const QRectF& room, bool captioned)
{
    constexpr QSizeF roomyTile(130, 56);
    QMap<Zone, int> cells;
    QSet<Zone> withBacks;
    for (const SceneCard* card : cards) {
        cells[card->zone] += card->card ? 1 : 0;
        if (!card->card)
            withBacks << card->zone;
    }
    const auto sizeIn = [&](int lines) {
        qsizetype columns = withBacks.size();
        for (const int count : std::as_const(cells))
            columns += (count + lines - 1) / lines;
        const double width = (room.width() - gap * (static_cast<int>(cells.size()) - 1)) / static_cast<int>(columns);
        return QSizeF(width, room.height() / lines).boundedTo(roomyTile);
    };
    const auto legibility = [&](int lines) {
        return std::min(sizeIn(lines).width() / roomyTile.width() * 1.2, sizeIn(lines).height() / roomyTile.height());
    };
    const int lines = std::ranges::max({2, 3, 4, 5}, {}, legibility);
    const QSizeF cell = sizeIn(lines);

    QRectF zoneArea(room.left() - gap, room.center().y() - cell.height() * lines / 2, 0, cell.height() * lines);
    for (const auto& [zone, count] : cells.asKeyValueRange()) {
        const int columns = (count + lines - 1) / lines;
        zoneArea.moveLeft(zoneArea.right() + gap);
        zoneArea.setWidth(cell.width() * (columns + (withBacks.contains(zone) ? 1 : 0)));
        int placed = 0;
        for (const SceneCard* card : cards) {
            if (card->zone != zone)
                continue;
            QRectF place(zoneArea.topLeft() + QPointF(cell.width() * columns, 0),
                         QSizeF(cell.width(), zoneArea.height()));
            if (card->card) {
                const auto [column, line] = std::div(placed++, lines);
                place = {zoneArea.topLeft() + QPointF(cell.width() * column, cell.height() * line), cell};
            }
            places.tiles << card->slot;
            places.cards[card->slot] = place.adjusted(2, 2, -3, -3).toRect();
        }
        if (captioned)
            places.captions[zone] = QRectF(zoneArea.left(), zoneArea.top() - 17, zoneArea.width(), 15).toRect();
    }
}

/// Cards shrink a little to fit the row, and overlap by a sliver at most.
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
    if (squeeze < 0.92) {
        placeTiles(places, cards, room, row.captioned);
        return;
    }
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

    layout.far = top;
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
