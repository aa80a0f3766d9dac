#include "core/lab/search/metagame_decks.h"

#include "core/base/fill.h"

namespace everzone::lab {
namespace {

const Card& leaderIn(const Build& build, const CardPool& pool)
{
    return pool.card(*std::ranges::find(build, Kind::Leader, [&](engine::CardId id) { return pool.card(id).kind; }));
}

/// Of two cards that set it apart as much, the one with more abilities, and then the dearer, says more about it.
const Card& hallmarkOf(const Build& build, const std::vector<Build>& all, const CardPool& pool)
{
    return pool.card(std::ranges::max(build, {}, [&](engine::CardId id) {
        const Card& card = pool.card(id);
        qsizetype lead = 0;
        for (const Build& other : all)
            lead += std::ranges::count(build, id) - std::ranges::count(other, id);
        return std::tuple(card.kind == Kind::Unit, card.race != Race::None, lead, card.abilities.size(),
                          card.resources);
    }));
}

} // namespace

QList<Deck> namedDecks(const std::vector<Build>& builds, const CardPool& pool, const Format& format)
{
    QList<Deck> decks;
    for (const Build& build : builds) {
        const Card& leader = leaderIn(build, pool);
        const QString name =
            fill("%1 + %2", leader.name.shown().section(u',', 0, 0), hallmarkOf(build, builds, pool).name.shown());
        decks << Deck{.name = freeDeckName(name, decks),
                      .lines = pool.linesOf(build),
                      .race = leader.race,
                      .format = format.name};
    }
    return decks;
}

void listCards(Metagame& metagame, const std::vector<Build>& builds, const CardPool& pool)
{
    for (const engine::CardId id : pool.offered()) {
        const Card& card = pool.card(id);
        const auto plays = [id](const Build& build) { return std::ranges::binary_search(build, id); };
        const auto playsIfItCan = [&](const Build& build) {
            return plays(build) || (card.race != Race::None && card.race != leaderIn(build, pool).race);
        };
        const auto players = std::ranges::count_if(builds, plays);
        if (players == 0)
            metagame.unplayed << card.code;
        else if ((players > 1 || builds.size() == 1) && std::ranges::all_of(builds, playsIfItCan))
            metagame.staples << card.code;
        ++metagame.cardsTried;
    }
    metagame.cardsLeftOut = pool.leftOut();
}

} // namespace everzone::lab
