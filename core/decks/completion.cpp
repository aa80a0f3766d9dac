#include "core/decks/completion.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_words.h"
#include "core/decks/card_rating.h"
#include "core/decks/deck_edits.h"
#include "core/decks/deck_stats.h"
#include "core/decks/legality.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

/// A deck of a few cards many times over is legal, but dull: more copies come only when nothing else is left.
constexpr int usualCopies = 4;
constexpr int cardsPerSupport = 5;

/// Moves to the maybe list whatever no legal deck could keep.
void setAsideFaults(Deck& deck, const Catalogue& catalogue, const Format& format)
{
    for (const DeckLine& line : DeckLines(deck.lines)) {
        if (const Card* card = catalogue.find(line.code); !card || !isAllowed(*card, format))
            moveCopies(deck.lines, deck.maybe, line);
    }
    const Race race = raceOf(deck, catalogue);
    int leadersLeft = 1;
    int locationsLeft = locationsInDeck;
    QHash<int, int> basesLeft;
    for (const Terrain terrain : allTerrains)
        basesLeft[int(terrain)] = 1;
    for (const DeckLine& line : DeckLines(deck.lines)) {
        const Card& card = *catalogue.find(line.code);
        int othersLeft = line.count;
        int& room = card.kind == Kind::Leader         ? leadersLeft
                    : card.kind == Kind::Location     ? locationsLeft
                    : card.kind == Kind::BaseLocation ? basesLeft[card.terrain.toInt()]
                                                      : othersLeft;
        const bool isStranger = card.race != Race::None && card.race != race;
        const int kept = isStranger ? 0 : std::min({line.count, room, format.copyLimit > 0 ? format.copyLimit : room});
        room -= kept;
        if (kept < line.count)
            moveCopies(deck.lines, deck.maybe, {line.code, line.count - kept});
    }
}

/// Fills a deck with no faults but its gaps, from the cards of one race.
class DeckFiller {
    Q_DECLARE_TR_FUNCTIONS(DeckFiller)

public:
    DeckFiller(Deck deck, Race race, const Catalogue& catalogue, const Format& format, const CompletionWishes& wishes)
        : m_deck(std::move(deck)), m_race(race), m_catalogue(catalogue), m_format(format), m_wishes(wishes)
    {
        std::ranges::copy_if(catalogue.cards(), std::back_inserter(m_pool), [&](const Card* card) {
            return (card->race == Race::None || card->race == race) && !catalogue.isHidden(*card) &&
                   isAllowed(*card, format);
        });
        for (const DeckLine& line : std::as_const(m_deck.lines))
            m_held[catalogue.find(line.code)] = line.count;
    }

    Result<Deck> filled()
    {
        RETURN_IF_ERROR(addBases());
        RETURN_IF_ERROR(addLocations());
        RETURN_IF_ERROR(addLeader());
        RETURN_IF_ERROR(addArmy());
        return m_deck;
    }

private:
    int roomFor(const Card& card, int mostCopies) const
    {
        if (m_format.copyLimit > 0)
            mostCopies = std::min(mostCopies, m_format.copyLimit);
        return (m_wishes.ownedOnly ? std::min(mostCopies, card.owned) : mostCopies) - m_held.value(&card);
    }

    void add(const Card& card, int copies)
    {
        addCopies(m_deck.lines, card.code, copies);
        m_held[&card] += copies;
    }

    /// The best rated card of that kind that there is room for; a rating below 0 rules a card out.
    const Card* best(Kind kind, int mostCopies, const std::function<double(const Card&)>& ratingOf) const
    {
        const Card* chosen = nullptr;
        double highest = -1;
        for (const Card* card : m_pool) {
            const double rating = card->kind == kind && roomFor(*card, mostCopies) > 0 ? ratingOf(*card) : -1;
            if (rating > highest) {
                highest = rating;
                chosen = card;
            }
        }
        return chosen;
    }

    int copiesOf(Kind kind) const { return copiesIn(linesOfKind(m_deck.lines, kind, m_catalogue)); }

    Status addBases()
    {
        Terrains covered;
        for (const DeckLine& line : linesOfKind(m_deck.lines, Kind::BaseLocation, m_catalogue))
            covered |= m_catalogue.find(line.code)->terrain;
        for (const Terrain terrain : allTerrains) {
            if (covered.testFlag(terrain))
                continue;
            const Card* base = best(Kind::BaseLocation, 1, [&](const Card& card) {
                return card.terrain.testFlag(terrain) ? double(std::ranges::count(m_wishes.bases, &card)) : -1;
            });
            const auto suits = [&](const Card* card) {
                return card->kind == Kind::BaseLocation && card->terrain.testFlag(terrain);
            };
            if (!base)
                return lack("no-base-location", fill(tr("There is no base location for: %1."), nameOf(terrain)),
                            std::ranges::any_of(m_pool, suits));
            add(*base, 1);
        }
        return {};
    }

    /// Locations where the units chosen so far can fight; with no units yet, where the race's can.
    Status addLocations()
    {
        std::vector<Copies> army = armyDeckOf(m_deck, m_catalogue);
        if (copiesOf(Kind::Unit) == 0) {
            for (const Card* card : m_pool)
                army.push_back({card, std::max(0, roomFor(*card, usualCopies))});
        }
        QHash<std::pair<int, int>, int> fitUnits;
        const Card* leader = leaderOf(m_deck, m_catalogue);
        const auto ratingOf = [&](const Card& location) {
            const std::pair ground(location.terrain.toInt(), location.resources);
            if (!fitUnits.contains(ground))
                fitUnits[ground] = unitsFitFor(location, army);
            return (1.0 + fitUnits[ground]) * (leader && isFitFor(*leader, location) ? 1.5 : 1);
        };
        while (copiesOf(Kind::Location) < locationsInDeck) {
            const Card* location = best(Kind::Location, 1, ratingOf);
            location = location ? location : best(Kind::Location, locationsInDeck, ratingOf);
            if (!location) {
                return lack("too-few-locations", fill(tr("There are only %1 of the %2 locations that a deck needs."),
                                                      copiesOf(Kind::Location), locationsInDeck));
            }
            add(*location, 1);
        }
        return {};
    }

    Status addLeader()
    {
        if (leaderOf(m_deck, m_catalogue))
            return {};
        const CardRating rating(m_deck, m_catalogue);
        const Card* leader = best(Kind::Leader, 1, [&](const Card& card) { return rating.of(card); });
        if (!leader)
            return lack("no-leader", fill(tr("There is no %1 leader."), nameOf(m_race)));
        add(*leader, 1);
        return {};
    }

    Status addArmy()
    {
        for (int mostCopies = usualCopies; gap() > 0;) {
            const CardRating rating(m_deck, m_catalogue);
            const auto ratingOf = [&](const Card& card) { return rating.of(card); };
            const int supportsWanted = m_format.minimumCards / cardsPerSupport - copiesOf(Kind::Support);
            const Card* unit = best(Kind::Unit, mostCopies, ratingOf);
            const Card* support = best(Kind::Support, mostCopies, ratingOf);
            if (support && supportsWanted >= gap())
                add(*support, std::min({gap(), roomFor(*support, mostCopies), usualCopies - 1}));
            else if (unit)
                add(*unit, std::min({gap() - (support ? std::max(0, supportsWanted) : 0), roomFor(*unit, mostCopies)}));
            else if (mostCopies < limits::copiesInDeck && best(Kind::Unit, limits::copiesInDeck, ratingOf))
                ++mostCopies;
            else if (const Card* last = best(Kind::Support, limits::copiesInDeck, ratingOf))
                add(*last, 1);
            else
                return tooFewCards();
        }
        return {};
    }

    int gap() const { return m_format.minimumCards - deckSize(m_deck, m_catalogue, m_format); }

    Error tooFewCards() const
    {
        return lack("too-few-cards", fill(tr("The %1 and neutral cards come to only %2 of the %3 that the deck needs."),
                                          nameOf(m_race), m_format.minimumCards - gap(), m_format.minimumCards));
    }

    Error lack(const QString& id, const QString& what, bool couldOwnOne = true) const
    {
        const QString cure = m_wishes.ownedOnly && couldOwnOne
                                 ? tr("Only cards that you own were counted: enter your copies on the Cards page, or "
                                      "complete the deck from all cards.")
                                 : tr("Hidden sets and cards that the format forbids were left out: add cards, show a "
                                      "set or choose another format.");
        return {id, what + u' ' + cure};
    }

    Deck m_deck;
    Race m_race;
    const Catalogue& m_catalogue;
    const Format& m_format;
    const CompletionWishes& m_wishes;
    std::vector<const Card*> m_pool;
    QHash<const Card*, int> m_held;
};

} // namespace

Result<Completion> completeDeck(const Deck& deck, const Catalogue& catalogue, const Format& format,
                                const CompletionWishes& wishes)
{
    Deck beginning = deck;
    setAsideFaults(beginning, catalogue, format);
    const int kept = copiesIn(beginning.lines);
    const Race chosen = raceOf(beginning, catalogue);
    std::optional<Error> reason;
    for (const Race race : allRaces) {
        if (chosen != Race::None && race != chosen)
            continue;
        const Result<Deck> filled = DeckFiller(beginning, race, catalogue, format, wishes).filled();
        if (filled)
            return Completion{*filled, copiesIn(filled->lines) - kept, copiesIn(deck.lines) - kept};
        // The race that got furthest has the most useful reason.
        if (!reason || filled.error().id == "too-few-cards")
            reason = filled.error();
    }
    return *reason;
}

} // namespace everzone
