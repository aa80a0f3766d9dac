#include "core/lab/search/card_pool.h"

#include "core/decks/ability_compiler.h"
#include "core/lab/search/race_stock.h"

#include <QSet>

namespace everzone::lab {
namespace {

bool isBeforeCode(const Card& card, const QString& code)
{
    return compareCodes(card.code, code) < 0;
}

std::vector<Card> cardsOfSearch(const std::vector<RaceStock>& stocks, const QList<Deck>& decks,
                                const Catalogue& catalogue)
{
    QSet<const Card*> used;
    for (const RaceStock& stock : stocks) {
        for (const Copies& copies : stock.fixed)
            used << copies.card;
        for (const RaceStock::Section& section : stock.sections) {
            for (const Copies& copies : section.offers)
                used << copies.card;
        }
    }
    for (const Deck& deck : decks) {
        for (const DeckLine& line : deck.lines)
            used << catalogue.find(line.code);
    }
    std::vector<Card> cards;
    for (const Card* card : catalogue.cards()) {
        if (used.contains(card))
            cards.push_back(*card);
    }
    return cards;
}

} // namespace

double likenessOf(const Build& left, const Build& right)
{
    Build shared;
    std::ranges::set_intersection(left, right, std::back_inserter(shared));
    return static_cast<double>(shared.size()) / static_cast<double>(std::max(left.size(), right.size()));
}

bool RacePool::admits(const Build& build) const
{
    Build all = fixed;
    for (const PoolSection& section : sections) {
        for (const PoolSection::Offer& offer : section.offers)
            all.insert(all.end(), offer.copies, offer.card);
    }
    std::ranges::sort(all);
    return std::ranges::includes(all, build) && std::ranges::includes(build, fixed);
}

Result<CardPool> CardPool::make(const PoolWishes& wishes, const Catalogue& catalogue)
{
    const auto stocks = stocksFor(wishes, catalogue);
    RETURN_IF_ERROR(stocks);
    CardPool pool;
    pool.m_cards = cardsOfSearch(*stocks, wishes.opponents + QList<Deck>{wishes.start}, catalogue);
    auto rulebook = rulebookOf(pool.m_cards);
    RETURN_IF_ERROR(rulebook);
    pool.m_rulebook = *std::move(rulebook);

    QSet<const Card*> leftOut;
    for (const RaceStock& stock : *stocks) {
        RacePool& race = pool.m_races.emplace_back(RacePool{stock.race});
        for (const Copies& copies : stock.fixed)
            race.fixed.insert(race.fixed.end(), copies.count, *pool.idOf(copies.card->code));
        std::ranges::sort(race.fixed);
        for (std::size_t group = 0; group < race.sections.size(); ++group) {
            race.sections[group].room = stock.sections[group].room;
            for (const Copies& copies : stock.sections[group].offers)
                race.sections[group].offers.push_back({*pool.idOf(copies.card->code), copies.count});
        }
        leftOut += stock.leftOut;
    }
    pool.m_leftOut = static_cast<int>(leftOut.size());
    return pool;
}

std::vector<engine::CardId> CardPool::offered() const
{
    std::vector<engine::CardId> ids;
    for (const RacePool& race : m_races) {
        for (const PoolSection& section : race.sections)
            std::ranges::transform(section.offers, std::back_inserter(ids), &PoolSection::Offer::card);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

Build CardPool::buildOf(const Deck& deck) const
{
    Build build;
    for (const DeckLine& line : deck.lines) {
        if (const auto id = idOf(line.code))
            build.insert(build.end(), std::max(0, line.count), *id);
    }
    std::ranges::sort(build);
    return build;
}

DeckLines CardPool::linesOf(const Build& build) const
{
    DeckLines lines;
    for (const engine::CardId id : build)
        addCopies(lines, m_cards[id].code, 1);
    return lines;
}

std::optional<engine::CardId> CardPool::idOf(const QString& code) const
{
    const auto place = std::lower_bound(m_cards.begin(), m_cards.end(), code, isBeforeCode);
    if (place == m_cards.end() || compareCodes(place->code, code) != 0)
        return std::nullopt;
    return static_cast<engine::CardId>(place - m_cards.begin());
}

} // namespace everzone::lab
