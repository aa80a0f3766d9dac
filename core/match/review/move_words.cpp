#include "core/match/review/move_words.h"

#include "core/base/fill.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)
};

QString withArmy(const QString& words, const engine::Army& army)
{
    return army.exists() ? fill(MoveWords::tr("%1 (attack %2, defence %3, range %4)"), words, army.attack, army.defence,
                                army.range)
                         : words;
}

QString describeDeployment(const Match& match, const engine::Holding& own, engine::SlotSet cards)
{
    const engine::SlotSet kept = own.hand - cards;
    if (kept.empty())
        return MoveWords::tr("Deploy all");
    if (cards.empty())
        return MoveWords::tr("Deploy nothing");
    return kept.size() < cards.size() ? fill(MoveWords::tr("Deploy all but %1"), cardNames(match, own.cardsIn(kept)))
                                      : fill(MoveWords::tr("Deploy only %1"), cardNames(match, own.cardsIn(cards)));
}

QString describeAnswer(const Match& match, const engine::View& view, const engine::Move& move)
{
    const QString source = match.cards[view.question().value_or(engine::Question()).source.card].name.shown();
    if (move.action == engine::Action::Accept)
        return fill(MoveWords::tr("Use the ability of %1"), source);
    if (move.action == engine::Action::Decline)
        return fill(MoveWords::tr("Do not use the ability of %1"), source);
    std::vector<engine::Card> cards;
    move.picks.forEach([&](engine::DeckIndex index) { cards.push_back(view.offer(index).card); });
    std::ranges::sort(cards, {}, &engine::Card::id);
    return fill(MoveWords::tr("Choose %1 for the ability of %2"), cardNames(match, cards), source);
}

} // namespace

QString describeMove(const Match& match, const engine::View& view, const engine::Move& move)
{
    using engine::Action;
    const auto withCards = [&](const QString& some, const QString& none) {
        const QString names = cardNames(match, view.own().cardsIn(move.cards));
        return withArmy(move.cards.empty() ? none : fill(some, names), view.armyAfter(move));
    };
    switch (move.action) {
    case Action::Mulligan:
        return MoveWords::tr("Take a mulligan to %n card(s)", nullptr,
                             (view.own().hand & engine::armySlots).size() - 1);
    case Action::Keep:
        return MoveWords::tr("Keep the hand");
    case Action::Deploy:
        return describeDeployment(match, view.own(), move.cards);
    case Action::Activate:
        return withCards(MoveWords::tr("Activate %1"), MoveWords::tr("Activate nothing"));
    case Action::Deactivate:
        return withCards(MoveWords::tr("Deactivate %1"), {});
    case Action::Support:
        return withCards(MoveWords::tr("Play the support %1"), MoveWords::tr("No support"));
    case Action::Target:
        return fill(MoveWords::tr("Strike %1"), playerName(match, move.target));
    case Action::Stay:
        return MoveWords::tr("Stay in the battle");
    case Action::Surrender:
        return MoveWords::tr("Surrender the battle");
    case Action::Choose:
    case Action::Accept:
    case Action::Decline:
        return describeAnswer(match, view, move);
    default:
        return MoveWords::tr("Concede the match");
    }
}

} // namespace everzone
