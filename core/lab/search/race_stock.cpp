#include "core/lab/search/race_stock.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_edits.h"
#include "core/decks/legality.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

using Group = SwapOptions::Group;

int totalOf(const std::vector<Copies>& cards)
{
    int total = 0;
    for (const Copies& copies : cards)
        total += copies.count;
    return total;
}

class StockTaker {
    Q_DECLARE_TR_FUNCTIONS(StockTaker)

public:
    StockTaker(const PoolWishes& wishes, const Catalogue& catalogue)
        : m_wishes(wishes), m_format(wishes.format), m_catalogue(catalogue), m_race(raceOf(wishes.start, catalogue))
    {
        for (const DeckLine& line : wishes.start.lines)
            m_inStart[catalogue.find(line.code)] += line.count;
        for (const QString& code : wishes.codes.value_or(QStringList()))
            m_chosen << catalogue.find(code);
    }

    Result<std::vector<RaceStock>> stocks()
    {
        RETURN_IF_ERROR(fixLocked());
        RETURN_IF_ERROR(fixBases());
        std::vector<RaceStock> stocks;
        std::optional<Error> reason;
        for (const Race race : allRaces) {
            if (m_race != Race::None && race != m_race)
                continue;
            // A race with a leader got furthest, so its reason is the most useful.
            if (auto stock = stockOf(race))
                stocks.push_back(*std::move(stock));
            else if (!reason || reason->id == "no-leader")
                reason = stock.error();
        }
        if (stocks.empty())
            return *reason;
        return stocks;
    }

private:
    int withinFormat(int copies) const
    {
        return m_format.copyLimit > 0 ? std::min(copies, m_format.copyLimit) : copies;
    }

    int fixedCopiesOf(const Card* card) const
    {
        const auto fixed = std::ranges::find(m_fixed, card, &Copies::card);
        return fixed == m_fixed.end() ? 0 : fixed->count;
    }

    int roomIn(Group group) const
    {
        int room = group == Group::Leader     ? 1
                   : group == Group::Location ? locationsInDeck
                                              : m_format.minimumCards - (m_format.leaderCounts ? 1 : 0);
        for (const Copies& copies : m_fixed)
            room -= copies.card->kind != Kind::BaseLocation && SwapOptions::groupOf(*copies.card) == group
                        ? copies.count
                        : 0;
        return room;
    }

    Status fixLocked()
    {
        for (const QString& code : m_wishes.limits.locked) {
            const Card* card = m_catalogue.find(code);
            if (!card || card->kind == Kind::BaseLocation || fixedCopiesOf(card) > 0)
                continue;
            if (!isAllowed(*card, m_format))
                return badLock(tr("“%1” is locked, but the format does not allow it."), *card);
            if (card->race != Race::None && m_race != Race::None && card->race != m_race)
                return badLock(tr("“%1” is locked, but is of another race than the deck."), *card);
            m_race = m_race == Race::None ? card->race : m_race;
            m_fixed.push_back({card, withinFormat(std::max(1, m_inStart.value(card)))});
            if (roomIn(Group::Leader) < 0)
                return badLock(tr("“%1” is locked, but a deck has only one leader."), *card);
            if (roomIn(Group::Location) < 0)
                return badLock(tr("“%1” is locked, but a deck has only three locations."), *card);
        }
        return {};
    }

    static Error badLock(const QString& message, const Card& card)
    {
        return {"bad-lock", fill(message, card.name.shown())};
    }

    Status fixBases()
    {
        std::vector<const Card*> bases;
        for (const DeckLine& line : linesOfKind(m_wishes.start.lines, Kind::BaseLocation, m_catalogue))
            bases.push_back(m_catalogue.find(line.code));
        std::ranges::copy_if(m_catalogue.cards(), std::back_inserter(bases), [this](const Card* card) {
            return card->kind == Kind::BaseLocation && m_chosen.contains(card);
        });
        std::ranges::copy(defaultBases(m_catalogue, {}, m_format), std::back_inserter(bases));
        for (const Terrain terrain : allTerrains) {
            const auto base = std::ranges::find_if(
                bases, [&](const Card* card) { return card->terrain.testFlag(terrain) && isAllowed(*card, m_format); });
            if (base == bases.end())
                return lack("no-base-location", fill(tr("There is no base location for: %1."), nameOf(terrain)));
            m_fixed.push_back({*base, 1});
        }
        return {};
    }

    /// With `keepsStart`, the starting deck's own copies count even past the user's limits.
    std::vector<Copies> offersFor(Race race, Group group, bool keepsStart) const
    {
        const auto isOfGroup = [group](const Card* card) {
            return card && card->kind != Kind::BaseLocation && SwapOptions::groupOf(*card) == group;
        };
        const bool isChosenFrom = m_wishes.codes && (group == Group::Army || std::ranges::any_of(m_chosen, isOfGroup));
        const int copyLimit = copyLimitOf(m_wishes.limits, m_format);
        const int room = roomIn(group);
        std::vector<Copies> offers;
        for (const Card* card : m_catalogue.cards()) {
            if (!isOfGroup(card) || (card->race != Race::None && card->race != race) || !isAllowed(*card, m_format))
                continue;
            const int inStart = withinFormat(m_inStart.value(card));
            const bool isOnOffer = isChosenFrom ? m_chosen.contains(card) : !m_catalogue.isHidden(*card);
            int copies = std::min(copyLimit, isOnOffer ? copyLimit : inStart);
            copies = m_wishes.limits.ownedOnly ? std::min(copies, card->owned) : copies;
            copies = std::min(room, std::max(copies, keepsStart ? inStart : 0) - fixedCopiesOf(card));
            if (copies > 0)
                offers.push_back({card, copies});
        }
        return offers;
    }

    /// The starting deck's cards always stay on offer.
    void cutDown(RaceStock::Section& section, std::size_t most, QSet<const Card*>& leftOut) const
    {
        if (section.offers.size() <= most)
            return;
        std::vector<const Card*> cards;
        std::ranges::transform(section.offers, std::back_inserter(cards), &Copies::card);
        keepMostPromising(cards, most, armyDeckOf(m_wishes.start, m_catalogue));
        const QSet<const Card*> kept(cards.begin(), cards.end());
        int spare = totalOf(section.offers) - section.room;
        std::erase_if(section.offers, [&](const Copies& offer) {
            if (kept.contains(offer.card) || m_inStart.contains(offer.card) || offer.count > spare)
                return false;
            spare -= offer.count;
            leftOut << offer.card;
            return true;
        });
    }

    Result<RaceStock> stockOf(Race race) const
    {
        constexpr int armyOffersPerOther = 5;
        RaceStock stock{race, m_fixed};
        for (const Group group : {Group::Leader, Group::Location, Group::Army}) {
            RaceStock::Section& section = stock.sections[static_cast<std::size_t>(group)];
            section = {std::max(0, roomIn(group)), offersFor(race, group, false)};
            if (totalOf(section.offers) < section.room)
                section.offers = offersFor(race, group, true);
            if (const int missing = section.room - totalOf(section.offers); missing > 0)
                return shortage(race, group, missing);
            cutDown(section, mostArmyOffers / (group == Group::Army ? 1 : armyOffersPerOther), stock.leftOut);
        }
        return stock;
    }

    Error shortage(Race race, Group group, int missing) const
    {
        if (group == Group::Leader)
            return lack("no-leader", fill(tr("There is no %1 leader."), nameOf(race)));
        if (group == Group::Location) {
            return lack("too-few-locations", fill(tr("There are only %1 of the %2 locations that a deck needs."),
                                                  locationsInDeck - missing, locationsInDeck));
        }
        return lack("too-few-cards",
                    fill(tr("With a copy limit of %1, the %2 and neutral cards come to only %3 of the %4 that a deck "
                            "needs."),
                         copyLimitOf(m_wishes.limits, m_format), nameOf(race), m_format.minimumCards - missing,
                         m_format.minimumCards));
    }

    Error lack(const QString& id, const QString& what) const
    {
        const QString cure = m_wishes.limits.ownedOnly
                                 ? tr("Only cards that you own were counted: enter your copies on the Cards page, or "
                                      "search among all cards.")
                                 : tr("Hidden sets and cards that the format forbids were left out: search among more "
                                      "cards, allow more copies or choose another format.");
        return {id, what + u' ' + cure};
    }

    const PoolWishes& m_wishes;
    const Format& m_format;
    const Catalogue& m_catalogue;
    Race m_race;
    QHash<const Card*, int> m_inStart;
    QSet<const Card*> m_chosen;
    std::vector<Copies> m_fixed;
};

} // namespace

Result<std::vector<RaceStock>> stocksFor(const PoolWishes& wishes, const Catalogue& catalogue)
{
    return StockTaker(wishes, catalogue).stocks();
}

} // namespace everzone::lab
