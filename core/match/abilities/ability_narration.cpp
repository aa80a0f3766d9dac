#include "core/cards/sentences/sentences.h"
#include "core/match/abilities/ability_words.h"
#include "core/match/narrator.h"

namespace everzone {

void Narrator::tell(const engine::AbilityFired& event)
{
    const Ability& ability = abilityOf(m_match, event.source);
    QString sentence = sentenceOf(ability);
    if (ability.per)
        sentence += fill(QStringLiteral(" (×%1)"), event.times);
    const QString name = mention(event.source.card);
    add(LineKind::Ability,
        event.source.seat == m_viewpoint.seat
            ? fill(tr("Ability of %1, for you. %2"), name, sentence)
            : fill(tr("Ability of %1, for %3. %2"), name, sentence, playerName(m_match, event.source.seat)));
}

void Narrator::tell(const engine::Answered& event)
{
    if (event.accepted)
        say(LineKind::Detail, event.source.seat, tr("You use it."), tr("%1 uses it."));
    else
        say(LineKind::Detail, event.source.seat, tr("You do not use it."), tr("%1 does not use it."));
}

/// Cards that go the same way, one after another, share a line.
void Narrator::tell(const engine::CardMoved& event)
{
    m_moving.push_back(event.card);
    const auto* next = upcoming<engine::CardMoved>();
    if (next && next->seat == event.seat && next->from == event.from && next->to == event.to)
        return;
    std::vector<engine::Card> cards = std::exchange(m_moving, {});
    std::ranges::sort(cards, {}, &engine::Card::id);
    const int count = static_cast<int>(cards.size());
    const QString way = fromPhrase(event.from) + u' ' + toPhrase(event.to);
    if (!event.isSeen() && !m_viewpoint.sees(event.seat))
        add(LineKind::Detail,
            fill(tr("%n card(s) of %1 go(es) %2.", nullptr, count), playerName(m_match, event.seat), way));
    else if (event.to == engine::Zone::Fallen && engine::isOpen(event.from))
        tellLoss(event.seat, cards);
    else
        say(LineKind::Detail, event.seat, tr("Of your cards, %1 go(es) %2.", nullptr, count),
            tr("Of the cards of %3, %1 go(es) %2.", nullptr, count), names(cards), way);
}

void Narrator::tell(const engine::Modified& event)
{
    if (event.values == engine::Values())
        return;
    if (event.until == engine::Until::Turn)
        say(LineKind::Detail, event.seat, tr("Your army has %1 for this turn."),
            tr("The army of %2 has %1 for this turn."), changesText(event.values));
    else
        say(LineKind::Detail, event.seat, tr("Your army has %1 for this battle."),
            tr("The army of %2 has %1 for this battle."), changesText(event.values));
}

void Narrator::tell(const engine::PointsChanged& event)
{
    if (std::exchange(m_concedes, false))
        return;
    const QString change = signedText(event.change);
    add(event.change < 0 ? LineKind::Loss : LineKind::Army,
        isViewersSide(event.side) ? fill(tr("Your command points: %1, which makes %2."), change, event.pointsLeft)
                                  : fill(tr("Command points of %3: %1, which makes %2."), change, event.pointsLeft,
                                         currentLocale().createSeparatedList(namesOfSide(event.side))));
    noteWhoseLoss(event.side);
}

void Narrator::tell(const engine::Endured& event)
{
    say(LineKind::Ability, event.seat, tr("Of your cards, %1 would fall, but endures."),
        tr("Of the cards of %2, %1 would fall, but endures."), mention(event.card.id));
}

void Narrator::tell(const engine::Looked& event)
{
    const bool isShown = m_viewpoint.sees(event.seat) || m_viewpoint.sees(event.owner);
    const QString cards =
        isShown && !event.cards.empty() ? names(event.cards) : tr("%n card(s)", nullptr, event.cards.size());
    const QString owner = playerName(m_match, event.owner);
    if (event.zone == engine::Zone::Hand)
        say(LineKind::Detail, event.seat, tr("You see the hand of %1: %2."), tr("%3 sees the hand of %1: %2."), owner,
            cards);
    else
        say(LineKind::Detail, event.seat, tr("You see the face-down cards of %1: %2."),
            tr("%3 sees the face-down cards of %1: %2."), owner, cards);
}

void Narrator::tell(const engine::MadeByHand& event)
{
    const auto* points = event.action == engine::Action::PointsByHand ? upcoming<engine::PointsChanged>() : nullptr;
    m_concedes = points && points->side == m_match.players[event.seat].side && points->pointsLeft == 0;
    if (m_concedes)
        say(LineKind::Ability, event.seat, tr("You concede."), tr("%1 concedes."));
    else
        say(LineKind::Ability, event.seat, tr("You apply a card's text by hand."),
            tr("%1 applies a card's text by hand."));
}

} // namespace everzone
