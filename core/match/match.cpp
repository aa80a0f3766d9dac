#include "core/match/match.h"

#include "core/base/alternatives.h"
#include "core/base/fill.h"
#include "core/cards/sentences/played.h"
#include "core/decks/ability_compiler.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>
#include <set>

namespace everzone {
namespace {

struct MatchSetup {
    Q_DECLARE_TR_FUNCTIONS(MatchSetup)
};

Status checkSeats(const Match& match)
{
    const auto seats = std::ssize(match.players);
    if (seats < engine::minSeats || seats > engine::maxSeats)
        return Error{"match-players", fill(MatchSetup::tr("A match takes from %1 to %2 players, not %3."),
                                           engine::minSeats, engine::maxSeats, seats)};
    std::set<int> sides;
    for (const MatchPlayer& player : match.players)
        sides.insert(player.side);
    if (sides.size() < 2)
        return Error{"match-sides", MatchSetup::tr("All the players are on one side. A match needs at least two.")};
    if (*sides.begin() != 0 || *sides.rbegin() != std::ssize(sides) - 1)
        return Error{"match-sides", MatchSetup::tr("Sides must be numbered from 0, with no gaps.")};
    return {};
}

Result<std::vector<engine::Card>> engineDeck(const Match& match, const MatchPlayer& player)
{
    if (std::ssize(player.deck) > engine::maxDeckCards)
        return Error{"match-deck-too-large",
                     fill(MatchSetup::tr("This deck has %1 cards, locations aside, and a match takes at most %2. "
                                         "Remove some to play it."),
                          player.deck.size(), engine::maxDeckCards)};
    std::vector<engine::Card> deck;
    QStringList leaders;
    for (const int id : player.deck) {
        const Card& card = match.cards[id];
        if (card.isLocation())
            return Error{
                "match-location-in-deck",
                fill(MatchSetup::tr("“%1” is a location, so it cannot be in an army deck."), card.name.shown())};
        if (card.kind == Kind::Leader)
            leaders << card.name.shown();
        deck.push_back(engineCard(card, id));
    }
    if (const qsizetype count = leaders.size(); count > 1) {
        leaders.removeDuplicates();
        return Error{"several-leaders", fill(MatchSetup::tr("This deck has %1 leaders (%2). Keep just one to play it."),
                                             count, leaders.join(QStringLiteral(", ")))};
    }
    return deck;
}

Result<std::vector<engine::Location>> engineBattles(const Match& match)
{
    if (match.battles.empty())
        return Error{"match-no-battles",
                     MatchSetup::tr("There is nowhere to fight. Add a location or a base location.")};
    if (std::ssize(match.battles) > engine::maxBattles)
        return Error{"match-too-many-battles",
                     fill(MatchSetup::tr("There are %1 locations, and a match takes at most %2. Remove some to play."),
                          match.battles.size(), engine::maxBattles)};
    std::vector<engine::Location> battles;
    for (const int id : match.battles) {
        const Card& card = match.cards[id];
        if (!card.isLocation())
            return Error{"match-not-a-location",
                         fill(MatchSetup::tr("“%1” is not a location, so it cannot be a battle."), card.name.shown())};
        battles.push_back(engineLocation(card, id));
    }
    return battles;
}

} // namespace

Result<engine::Setup> setupOf(const Match& match)
{
    constexpr int maxCards = std::numeric_limits<engine::CardId>::max();
    if (std::ssize(match.cards) > maxCards)
        return Error{"match-too-many-cards",
                     fill(MatchSetup::tr("A match can describe at most %1 different cards."), maxCards)};
    if (!isCommandPointChoice(match.commandPoints))
        return Error{"match-command-points", fill(MatchSetup::tr("A match is played to %1 command points, not %2."),
                                                  alternatives(commandPointWords()), match.commandPoints)};
    RETURN_IF_ERROR(checkSeats(match));

    engine::Setup setup{{}, {}, match.commandPoints, match.options};
    for (int seat = 0; seat < std::ssize(match.players); ++seat) {
        auto deck = engineDeck(match, match.players[seat]);
        if (!deck)
            return deck.error().within(playerName(match, seat));
        setup.players.push_back({match.players[seat].side, *std::move(deck)});
    }
    auto battles = engineBattles(match);
    RETURN_IF_ERROR(battles);
    setup.battles = *std::move(battles);
    auto rulebook = rulebookOf(match.cards);
    RETURN_IF_ERROR(rulebook);
    setup.rulebook = *std::move(rulebook);
    return setup;
}

Result<Position> replay(const Match& match, engine::Listener* listener, std::optional<int> moveCount)
{
    auto setup = setupOf(match);
    RETURN_IF_ERROR(setup);
    const auto shared = std::make_shared<const engine::Setup>(*std::move(setup));
    Position position{shared, engine::State(*shared, match.seed, listener)};
    const int all = static_cast<int>(match.moves.size());
    for (int at = 0; at < std::min(all, moveCount.value_or(all)); ++at) {
        if (position.state.play(match.moves[at], listener) != engine::Refusal::None)
            return explainMove(match, position.state, match.moves[at]).error().within(placeOfMove(at + 1));
    }
    return position;
}

std::vector<const Card*> cardsWithIgnoredText(const Match& match)
{
    std::set<int> used(match.battles.begin(), match.battles.end());
    for (const MatchPlayer& player : match.players)
        used.insert(player.deck.begin(), player.deck.end());
    std::vector<const Card*> cards;
    for (const int id : used) {
        if (playedOf(match.cards[id]) != Played::Fully)
            cards.push_back(&match.cards[id]);
    }
    return cards;
}

} // namespace everzone
