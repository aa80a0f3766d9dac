#include "core/match/abilities/ability_words.h"

#include "core/base/fill.h"
#include "core/cards/sentences/sentences.h"
#include "core/engine/abilities/ability_reader.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

using engine::Refusal;

struct AbilityWords {
    Q_DECLARE_TR_FUNCTIONS(AbilityWords)
};

/// By its index alone: the card may be a hidden one.
Error notOffered(const Match& match, const engine::State& state, const engine::Move& move)
{
    if (move.action != engine::Action::Choose)
        return {"move-out-of-reach", AbilityWords::tr("Name at least one card to move. Of another player's cards, only "
                                                      "those that are face up or fallen can be moved.")};
    engine::Pile strays = move.picks;
    state.abilityState().offered.forEach([&](engine::DeckIndex index) { strays.remove(index); });
    return {"move-not-offered", fill(AbilityWords::tr("Card %1 is not one that this ability can take. %2"),
                                     int{strays.first()}, citationOf(match, state.abilityState().question.source))};
}

} // namespace

const Ability& abilityOf(const Match& match, const engine::Source& source)
{
    return match.cards[source.card].abilities[source.number];
}

QString citationOf(const Match& match, const engine::Source& source)
{
    return fill(QStringLiteral("%1 — %2"), match.cards[source.card].name.shown(), sentenceOf(abilityOf(match, source)));
}

QString fromPhrase(engine::Zone zone)
{
    const std::array phrases{AbilityWords::tr("from the army"),     AbilityWords::tr("from the inactive units"),
                             AbilityWords::tr("from the supports"), AbilityWords::tr("from the fallen pile"),
                             AbilityWords::tr("from the hand"),     AbilityWords::tr("from the face-down cards"),
                             AbilityWords::tr("from the deck"),     AbilityWords::tr("from the retreat pile")};
    return phrases.at(static_cast<size_t>(zone));
}

QString toPhrase(engine::Zone zone)
{
    switch (zone) {
    case engine::Zone::Inactive:
        return AbilityWords::tr("to the inactive units");
    case engine::Zone::Hand:
        return AbilityWords::tr("to the hand");
    case engine::Zone::FaceDown:
        return AbilityWords::tr("to the face-down cards");
    case engine::Zone::Retreat:
        return AbilityWords::tr("to the retreat pile");
    default:
        return AbilityWords::tr("to the fallen pile");
    }
}

QString signedText(int number)
{
    return (number < 0 ? u'−' : u'+') + QString::number(std::abs(number));
}

QString changesText(engine::Values values)
{
    QStringList parts;
    for (const auto& [number, pattern] : {std::pair(values.attack, AbilityWords::tr("%1 attack")),
                                          {values.defence, AbilityWords::tr("%1 defence")},
                                          {values.range, AbilityWords::tr("%1 range")}}) {
        if (number != 0)
            parts << fill(pattern, signedText(number));
    }
    return parts.join(QStringLiteral(", "));
}

QString banText(const Match& match, const engine::State& state, int seat, engine::Bans which)
{
    if (!state.rulebook())
        return {};
    QStringList againstSupports;
    QStringList againstSurrender;
    const engine::AbilityReader reader(state);
    reader.forEachWorking(signOf(engine::Effect::Forbid),
                          [&](const engine::Source& source, const engine::Ability& ban) {
                              if (!reader.concerned(ban.who, source.seat).has(seat))
                                  return;
                              if (ban.bans.supports && which.supports)
                                  againstSupports << match.cards[source.card].name.shown();
                              if (ban.bans.surrender && which.surrender)
                                  againstSurrender << match.cards[source.card].name.shown();
                          });
    QStringList sentences;
    for (auto [names, pattern] : {std::pair(againstSupports, AbilityWords::tr("Supports are forbidden by %1.")),
                                  {againstSurrender, AbilityWords::tr("Surrender is forbidden by %1.")}}) {
        names.removeDuplicates();
        if (!names.isEmpty())
            sentences << fill(pattern, currentLocale().createSeparatedList(names));
    }
    return sentences.join(u' ');
}

std::optional<Error> explainAbilityRefusal(const Match& match, const engine::State& state, const engine::Move& move,
                                           Refusal refusal)
{
    switch (refusal) {
    case Refusal::Forbidden: {
        const bool surrenders = move.action == engine::Action::Surrender;
        return Error{"move-forbidden", banText(match, state, move.seat, {surrenders, !surrenders})};
    }
    case Refusal::NotOffered:
        return notOffered(match, state, move);
    case Refusal::WrongNumberOfCards:
        return Error{"move-wrong-count", fill(AbilityWords::tr("This ability takes %n card(s), not %1.", nullptr,
                                                               state.abilityState().question.wanted),
                                              move.picks.size())};
    case Refusal::CannotPay:
        return Error{"move-cannot-pay",
                     fill(AbilityWords::tr("The player cannot pay for this ability, and must decline. %1"),
                          citationOf(match, state.abilityState().question.source))};
    case Refusal::NotByHandNow:
        return Error{"move-not-by-hand-now",
                     fill(AbilityWords::tr("Nothing can be done by hand in the step “%1”."), nameOf(state.step()))};
    case Refusal::NotInBattle:
        return Error{"move-not-in-battle", AbilityWords::tr("That player is not in this battle.")};
    case Refusal::AmountOutOfBounds:
        return Error{"move-amount", AbilityWords::tr("A number must be from −99 to 99, and a draw cannot be below 0.")};
    case Refusal::CannotGoThere:
        return Error{
            "move-cannot-go-there",
            AbilityWords::tr("A card can go to the hand, face down, to the retreat or fallen pile or, if it is "
                             "a unit, to the inactive units; and not to where it is already.")};
    case Refusal::NoRoom:
        return Error{"move-no-room", fill(AbilityWords::tr("Hand and table hold at most %1 cards besides the leader."),
                                          engine::armySlots.size())};
    default:
        return std::nullopt;
    }
}

} // namespace everzone
