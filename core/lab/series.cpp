#include "core/lab/series.h"

#include "core/base/fill.h"
#include "core/match/new_match.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct SeriesWords {
    Q_DECLARE_TR_FUNCTIONS(SeriesWords)
};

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

Status checkWeights(const QList<int>& weights, qsizetype opponents)
{
    if (!weights.isEmpty() && weights.size() != opponents) {
        return Error{"bad-weights",
                     fill(SeriesWords::tr("Give one weight for each opponent. Opponents: %1; weights: %2."), opponents,
                          weights.size())};
    }
    if (std::ranges::any_of(weights, [](int weight) { return weight < 1 || weight > highestWeight; }))
        return Error{"bad-weights", fill(SeriesWords::tr("A weight is a whole number from 1 to %1."), highestWeight)};
    return {};
}

QList<Seating> seatingsAgainst(const Deck& deck, const QList<Deck>& opponents)
{
    QList<Seating> seatings;
    for (const Deck& opponent : opponents)
        seatings << Seating{deck, opponent};
    return seatings.isEmpty() ? QList<Seating>{Seating{deck}} : seatings;
}

Result<Series> Series::make(const QList<Seating>& seatings, const Catalogue& catalogue, const Conditions& conditions)
{
    if (seatings.first().size() == 1)
        return make(seatings, catalogue, conditions, {});
    RETURN_IF_ERROR(checkWeights(conditions.weights, seatings.size()));
    return make(seatings, catalogue, conditions, conditions.weights);
}

Result<Series> Series::make(const QList<Seating>& seatings, const Catalogue& catalogue, const Conditions& conditions,
                            const QList<int>& weights)
{
    Series series;
    series.m_conditions = conditions;
    series.m_rota = Rota(weights.isEmpty() ? QList<int>(seatings.size(), 1) : weights);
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
        if (table.setup.rulebook)
            table.alternate();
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
        if (m_tables[index].turned || other.m_tables[index].turned)
            m_tables[index].alternate();
    }
}

void Series::Table::alternate()
{
    if (bots.size() != 2 || bots[1] == bots::BotKind::Goldfish)
        return;
    turned = setup;
    std::ranges::reverse(turned->players);
}

void Series::alternateSeats()
{
    for (Table& table : m_tables)
        table.alternate();
}

void Series::alternateSeatsLike(const Series& other)
{
    for (int index = 0; index < std::min(tableCount(), other.tableCount()); ++index) {
        if (other.m_tables[index].turned)
            m_tables[index].alternate();
    }
}

void Series::makeGoldfishEndless()
{
    for (Table& table : m_tables) {
        if (table.bots[1] == bots::BotKind::Goldfish)
            table.setup.endlessSide = 1;
    }
}

int Series::seatOf(qint64 number) const
{
    return m_tables[tableOf(number)].turned && m_rota.isReturnMatch(number) ? 1 : 0;
}

bots::MatchOutcome Series::play(qint64 number, engine::Listener* listener, std::vector<engine::Move>* moves) const
{
    const Table& table = m_tables[tableOf(number)];
    const engine::Seed seed = engine::matchSeed(m_conditions.seed, number);
    if (table.turned && m_rota.isReturnMatch(number)) {
        return bots::playMatch(*table.turned, seed, std::array{table.bots[1], table.bots[0]}, listener, moves,
                               m_conditions.effort);
    }
    return bots::playMatch(table.setup, seed, table.bots, listener, moves, m_conditions.effort);
}

Match Series::recorded(qint64 number) const
{
    Match match = table(tableOf(number));
    if (seatOf(number) == 1)
        std::ranges::reverse(match.players);
    match.seed = engine::matchSeed(m_conditions.seed, number);
    play(number, nullptr, &match.moves);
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
