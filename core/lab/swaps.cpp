#include "core/lab/swaps.h"

#include "core/cards/abilities/ability_json.h"
#include "core/cards/folding.h"
#include "core/decks/ability_rating.h"
#include "core/decks/legality.h"

#include <QJsonDocument>

#include <bit>
#include <set>

namespace everzone::lab {
namespace {

QStringList typeKeysOf(const Card& card)
{
    QStringList keys;
    for (const QString& type : card.types)
        keys << fold(type);
    keys.sort();
    return keys;
}

/// All that the engine sees of a card.
auto playOf(const Card& card)
{
    const QByteArray abilities =
        card.abilities.isEmpty() ? QByteArray() : QJsonDocument(abilitiesToJson(card.abilities)).toJson();
    return std::tuple(card.kind, card.applies, card.terrain.toInt(), card.resources, card.attack, card.defence,
                      card.range, card.turns, typeKeysOf(card), abilities);
}

/// A rough guess at a card's worth, for when there are too many to try them all.
double promiseOf(const Card& card, const AbilityRating& abilities)
{
    constexpr int unitsServed = 3;
    const bool isSupport = card.kind == Kind::Support;
    const int times = !isSupport || card.applies == Applies::Army ? 1
                      : card.applies == Applies::Each             ? unitsServed
                                                                  : -1;
    const int terrains = std::popcount(static_cast<unsigned>(card.terrain.toInt()));
    return ((card.attack + card.defence + card.range) * times + abilities.of(card)) * (terrains + 2.0) /
           (card.resources + 0.5);
}

} // namespace

void keepMostPromising(std::vector<const Card*>& cards, std::size_t most, const std::vector<Copies>& army)
{
    const AbilityRating abilities(army);
    QHash<const Card*, double> promises;
    for (const Card* card : cards)
        promises[card] = promiseOf(*card, abilities);
    std::ranges::stable_sort(cards, std::greater(), [&](const Card* card) { return promises.value(card); });
    std::vector<const Card*> kept;
    std::vector<const Card*> outdone;
    std::set<decltype(playOf(Card()))> seen;
    for (const Card* card : cards) {
        if (kept.size() == most)
            break;
        if (!seen.insert(playOf(*card)).second)
            continue;
        const auto outdoes = [card](const Card* other) { return isAtLeastAsGood(*other, *card); };
        (std::ranges::any_of(kept, outdoes) ? outdone : kept).push_back(card);
    }
    outdone.resize(std::min(outdone.size(), most - kept.size()));
    cards = std::move(kept);
    cards.insert(cards.end(), outdone.begin(), outdone.end());
}

Deck afterSwap(Deck deck, const Swap& swap)
{
    addCopies(deck.lines, swap.remove, -swap.count);
    addCopies(deck.lines, swap.add, swap.count);
    return deck;
}

int copyLimitOf(const SwapLimits& limits, const Format& format)
{
    if (format.copyLimit > 0)
        return limits.copies > 0 ? std::min(limits.copies, format.copyLimit) : format.copyLimit;
    return limits.copies > 0 ? limits.copies : SwapLimits::usualCopies;
}

bool isAtLeastAsGood(const Card& card, const Card& other)
{
    if (card.isLocation() || other.isLocation() || card.isUnit() != other.isUnit())
        return false;
    // Nothing but matches can tell what an ability or a type is worth.
    if (card.abilities != other.abilities || typeKeysOf(card) != typeKeysOf(other))
        return false;
    const bool isSupport = !card.isUnit();
    const bool outgrows = card.applies == Applies::Each && other.applies == Applies::Army &&
                          std::min({card.attack, card.defence, card.range}) >= 0;
    if (isSupport && card.applies != other.applies && !outgrows)
        return false;
    const int sign = isSupport && card.applies == Applies::Enemy ? -1 : 1;
    return card.resources <= other.resources && card.terrain.testFlags(other.terrain) &&
           sign * card.attack >= sign * other.attack && sign * card.defence >= sign * other.defence &&
           sign * card.range >= sign * other.range;
}

SwapOptions::Group SwapOptions::groupOf(const Card& card)
{
    return card.kind == Kind::Leader ? Group::Leader : card.kind == Kind::Location ? Group::Location : Group::Army;
}

SwapOptions::SwapOptions(const Deck& deck, const Catalogue& catalogue, const Format& format, const SwapLimits& limits)
    : m_lines(deck.lines), m_copyLimit(copyLimitOf(limits, format)), m_ownedOnly(limits.ownedOnly)
{
    const Race race = raceOf(deck, catalogue);
    for (const Card* card : catalogue.cards()) {
        if (card->kind == Kind::BaseLocation)
            continue;
        if (countOf(deck.lines, card->code) > 0 && !limits.locked.contains(card->code, Qt::CaseInsensitive))
            m_removable[static_cast<int>(groupOf(*card))].push_back(card);
        const bool fits = card->race == Race::None || card->race == race;
        if (fits && roomFor(*card) > 0 && isAllowed(*card, format) && !catalogue.isHidden(*card))
            m_addable[static_cast<int>(groupOf(*card))].push_back(card);
    }
    for (std::vector<const Card*>& cards : m_addable) {
        if (const auto allowed = std::ssize(cards); allowed > mostAdditions) {
            keepMostPromising(cards, mostAdditions, armyDeckOf(deck, catalogue));
            m_leftOut += static_cast<int>(allowed - std::ssize(cards));
        }
    }
}

int SwapOptions::mostCopies(const Card& remove, const Card& add) const
{
    return playOf(remove) == playOf(add) ? 0 : std::min(countOf(m_lines, remove.code), roomFor(add));
}

int SwapOptions::roomFor(const Card& card) const
{
    const int limit = m_ownedOnly ? std::min(m_copyLimit, card.owned) : m_copyLimit;
    return std::max(0, limit - countOf(m_lines, card.code));
}

} // namespace everzone::lab
