#include "core/match/match_words.h"

#include "core/base/alternatives.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/sentences/played.h"
#include "core/engine/view.h"
#include "core/match/abilities/ability_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

using engine::Refusal;
using engine::SlotSet;

struct MatchWords {
    Q_DECLARE_TR_FUNCTIONS(MatchWords)
};

/// In the order of engine::Action.
constexpr std::array actionIds{
    "mulligan",  "keep",   "deploy", "activate", "deactivate",   "support",      "target",         "stay",
    "surrender", "choose", "accept", "decline",  "move-by-hand", "draw-by-hand", "points-by-hand", "modify-by-hand"};

/// For the refusals that are about the cards named, by a seat that is to move.
Error explainCards(const Match& match, const engine::View& view, const engine::Move& move, Refusal refusal)
{
    const engine::Holding& own = view.own();
    const auto firstOutside = [&](SlotSet allowed, const char* id, const QString& pattern) -> Error {
        const int slot = (move.cards - allowed).first();
        if (!own.all().has(slot))
            return {id, MatchWords::tr("That card is neither in hand nor on the table.")};
        return {id, fill(pattern, match.cards[own.cards[slot].id].name.shown())};
    };
    switch (refusal) {
    case Refusal::NotInHand:
        return firstOutside(own.hand, "move-not-in-hand", MatchWords::tr("“%1” is not in hand."));
    case Refusal::NotOnTable:
        return firstOutside(own.table(), "move-not-on-table",
                            MatchWords::tr("“%1” was not deployed, and only units on the table can be activated."));
    case Refusal::NotAUnit:
        return firstOutside(own.units, "move-not-a-unit",
                            MatchWords::tr("“%1” is a support. Supports are played after the units are activated."));
    case Refusal::NotActive:
        return firstOutside(own.active, "move-not-active", MatchWords::tr("“%1” is not an active unit."));
    case Refusal::NotASupport:
        return firstOutside({}, "move-not-a-support", MatchWords::tr("“%1” is a unit, not a support."));
    case Refusal::SupportNotAvailable:
        return firstOutside({}, "move-support-not-available", MatchWords::tr("“%1” is already in play."));
    case Refusal::WrongTerrain:
        return firstOutside({}, "move-wrong-terrain", MatchWords::tr("“%1” does not work on this terrain."));
    case Refusal::StillOverTheLimit:
        return {"move-still-over-the-limit",
                fill(MatchWords::tr("The load would still be %1, and the limit here is %2. Deactivate more units."),
                     view.loadAfter(move), view.resources(view.seat()))};
    default:
        return {"move-over-the-limit",
                fill(MatchWords::tr("With that support the load would be %1, and the limit here is %2."),
                     view.loadAfter(move), view.resources(view.seat()))};
    }
}

} // namespace

Status explainMove(const Match& match, const engine::State& state, const engine::Move& move)
{
    switch (const Refusal refusal = state.check(move)) {
    case Refusal::None:
        return {};
    case Refusal::MatchOver:
        return Error{"move-after-the-end", MatchWords::tr("The match is already over.")};
    case Refusal::WrongSeat:
        return Error{"move-wrong-player", fill(MatchWords::tr("It is the turn of %1 (step: %2)."),
                                               playerName(match, state.seatToMove()), nameOf(state.step()))};
    case Refusal::WrongStep:
        return Error{"move-wrong-step",
                     fill(MatchWords::tr("That move belongs to the step “%1”, and this step is “%2”."),
                          nameOf(engine::stepOf(move.action)), nameOf(state.step()))};
    case Refusal::TooFewCardsToMulligan:
        return Error{"move-no-mulligan",
                     MatchWords::tr("A mulligan needs at least two cards in hand besides the leader.")};
    case Refusal::SeveralSupports:
        return Error{"move-several-supports", MatchWords::tr("Only one support can be played in a turn.")};
    case Refusal::NotATarget:
        return Error{"move-not-a-target",
                     MatchWords::tr("The target must be a player of another side who is still in the battle.")};
    default:
        if (auto error = explainAbilityRefusal(match, state, move, refusal))
            return *std::move(error);
        return explainCards(match, engine::View(state, move.seat), move, refusal);
    }
}

QString idOf(engine::Action action)
{
    return QString::fromLatin1(actionIds[static_cast<std::size_t>(action)]);
}

std::optional<engine::Action> actionFromId(QStringView id)
{
    for (std::size_t at = 0; at < actionIds.size(); ++at) {
        if (id == QLatin1String(actionIds[at]))
            return static_cast<engine::Action>(at);
    }
    return std::nullopt;
}

QString nameOf(engine::Step step)
{
    switch (step) {
    case engine::Step::Mulligan:
        return MatchWords::tr("Mulligan");
    case engine::Step::Deployment:
        return MatchWords::tr("Deployment");
    case engine::Step::Activation:
        return MatchWords::tr("Activation");
    case engine::Step::Deactivation:
        return MatchWords::tr("Deactivation");
    case engine::Step::Support:
        return MatchWords::tr("Support");
    case engine::Step::Target:
        return MatchWords::tr("Target");
    case engine::Step::Surrender:
        return MatchWords::tr("Surrender");
    case engine::Step::Choice:
        return MatchWords::tr("Choice of cards");
    case engine::Step::Consent:
        return MatchWords::tr("Optional ability");
    case engine::Step::Over:
        break;
    }
    return MatchWords::tr("Match over");
}

QString nameOf(bots::BotKind kind)
{
    switch (kind) {
    case bots::BotKind::Goldfish:
        return MatchWords::tr("Goldfish");
    case bots::BotKind::Random:
        return MatchWords::tr("Random bot");
    case bots::BotKind::Standard:
        return MatchWords::tr("Standard bot");
    case bots::BotKind::Strong:
        break;
    }
    return MatchWords::tr("Strong bot");
}

QString playerName(const Match& match, int seat)
{
    const MatchPlayer& player = match.players[seat];
    if (!player.name.isEmpty())
        return player.name;
    return player.bot == bots::BotKind::Goldfish ? nameOf(*player.bot) : fill(MatchWords::tr("Player %1"), seat + 1);
}

QString cardNames(const Match& match, std::span<const engine::Card> cards)
{
    QStringList parts;
    while (!cards.empty()) {
        const auto copies = std::ranges::count(cards, cards.front());
        const QString name = match.cards[cards.front().id].name.shown();
        parts.append(copies > 1 ? fill(QStringLiteral("%1 ×%2"), name, copies) : name);
        cards = cards.subspan(copies);
    }
    return joinedNames(parts);
}

QString ignoredTextNotice(const Match& match)
{
    QStringList names;
    for (const Card* card : cardsWithIgnoredText(match))
        names << card->name.shown();
    if (names.isEmpty())
        return {};
    return fill(MatchWords::tr("Ability text is not played, or only in part, on these cards: %1."),
                names.join(QStringLiteral(", ")));
}

PlayedNotice playedNotice(const Match& match)
{
    PlayedNotice notice;
    bool hasAbilities = false;
    const auto addLine = [&](const QString& name, const std::vector<int>& ids) {
        PlayedShare share;
        for (const int id : ids) {
            share.add(match.cards[id], 1);
            hasAbilities = hasAbilities || !match.cards[id].abilities.isEmpty();
        }
        notice.isWhole = notice.isWhole && share.isWhole();
        if (!share.isWhole())
            notice.lines << fill(QStringLiteral("%1: %2"), name, share.text());
    };
    for (int seat = 0; seat < std::ssize(match.players); ++seat)
        addLine(playerName(match, seat), match.players[seat].deck);
    addLine(MatchWords::tr("Locations"), match.battles);
    if (notice.isWhole && hasAbilities)
        notice.lines << MatchWords::tr("Every card is played in full.");
    return notice;
}

QString placeOfMove(qsizetype number)
{
    return fill(MatchWords::tr("move %1"), number);
}

} // namespace everzone
