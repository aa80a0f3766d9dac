#include "core/lab/series.h"

#include "core/match/new_match.h"

namespace everzone::lab {
namespace {

/// The places, which are in `cards`, reordered so that as many as can be hold the card that `modelPlaces` has there.
std::vector<int> aligned(const std::vector<int>& places, const std::vector<Card>& cards,
                         const std::vector<int>& modelPlaces, const std::vector<Card>& modelCards)
{
    constexpr int vacant = -1;
    std::vector<int> result(places.size(), vacant);
    std::vector<int> rest = places;
    for (std::size_t index = 0; index < std::min(places.size(), modelPlaces.size()); ++index) {
        const QString& code = modelCards[modelPlaces[index]].code;
        const auto same = std::ranges::find_if(rest, [&](int place) { return cards[place].code == code; });
        if (same != rest.end()) {
            result[index] = *same;
            rest.erase(same);
        }
    }
    auto next = rest.begin();
    for (int& place : result) {
        if (place == vacant)
            place = *next++;
    }
    return result;
}

} // namespace

QList<Seating> seatingsAgainst(const Deck& deck, const QList<Deck>& opponents)
{
    QList<Seating> seatings;
    for (const Deck& opponent : opponents)
        seatings << Seating{deck, opponent};
    return seatings.isEmpty() ? QList<Seating>{Seating{deck}} : seatings;
}

Result<Series> Series::make(const QList<Seating>& seatings, const Catalogue& catalogue, const Conditions& conditions)
{
    Series series;
    series.m_conditions = conditions;
    for (const Seating& seating : seatings) {
        std::vector<Seat> seats;
        seats.reserve(seating.size() + 1);
        for (int seat = 0; seat < seating.size(); ++seat)
            seats.push_back({seating[seat], conditions.bots.value(seat, conditions.bots.last()), {}});
        if (seats.size() == 1)
            seats.push_back(Seat::goldfish());
        Result<Match> match = newMatch(seats, catalogue, conditions.format, std::nullopt);
        RETURN_IF_ERROR(match);

        Table table{*match, *setupOf(*match), {}};
        for (const Seat& seat : seats)
            table.bots.push_back(*seat.bot);
        series.m_tables.push_back(std::move(table));
    }
    return series;
}

void Series::alignWith(const Series& other)
{
    for (int index = 0; index < std::min(tableCount(), other.tableCount()); ++index) {
        Match& match = m_tables[index].match;
        const Match& model = other.table(index);
        match.players[0].deck = aligned(match.players[0].deck, match.cards, model.players[0].deck, model.cards);
        match.battles = aligned(match.battles, match.cards, model.battles, model.cards);
        m_tables[index].setup = *setupOf(match);
    }
}

bots::MatchOutcome Series::play(qint64 number, engine::Listener* listener) const
{
    const Table& table = m_tables[tableOf(number)];
    return bots::playMatch(table.setup, engine::matchSeed(m_conditions.seed, number), table.bots, listener);
}

Match Series::recorded(qint64 number) const
{
    const Table& table = m_tables[tableOf(number)];
    Match match = table.match;
    match.seed = engine::matchSeed(m_conditions.seed, number);
    bots::playMatch(table.setup, *match.seed, table.bots, nullptr, &match.moves);
    return match;
}

QStringList Series::cardsWithIgnoredText() const
{
    QStringList names;
    for (const Table& table : m_tables) {
        for (const Card* card : everzone::cardsWithIgnoredText(table.match))
            names << card->name.shown();
    }
    names.removeDuplicates();
    return names;
}

} // namespace everzone::lab
