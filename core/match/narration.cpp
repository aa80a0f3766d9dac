#include "core/match/narration.h"

#include "core/cards/card_words.h"
#include "core/match/narrator.h"

namespace everzone {

QList<NarratedLine> Narrator::lines(std::span<const engine::Event> events)
{
    for (m_rest = events; !m_rest.empty();) {
        const engine::Event& event = m_rest.front();
        m_rest = m_rest.subspan(1);
        std::visit([this](const auto& each) { tell(each); }, event);
        const bool armiesAreFormed =
            std::holds_alternative<engine::ArmyFormed>(event) && !upcoming<engine::ArmyFormed>();
        if (armiesAreFormed && !std::exchange(m_anyArmy, false))
            add(LineKind::Strike, tr("No unit is active, so nobody strikes."));
    }
    return m_lines;
}

QString Narrator::explain(const engine::Struck& strike) const
{
    const QString text = order(strike) + u' ' + outcome(strike);
    return strike.shielded == 0 ? text : text + u' ' + fill(tr("Shields stop %1."), strike.shielded);
}

QString Narrator::mention(int cardId)
{
    m_named << cardId;
    return m_match.cards[cardId].name.shown();
}

QString Narrator::names(std::span<const engine::Card> cards)
{
    for (const engine::Card& card : cards) {
        if (!m_named.contains(card.id))
            m_named << card.id;
    }
    return cardNames(m_match, cards);
}

void Narrator::noteWhoseLoss(int side)
{
    m_lines.last().isEnemys = m_viewpoint.seat >= 0 && !isViewersSide(side);
}

void Narrator::tellLoss(int seat, std::span<const engine::Card> cards)
{
    say(LineKind::Loss, seat, tr("You lose %1."), tr("%2 loses %1."), names(cards));
    noteWhoseLoss(m_match.players[seat].side);
}

QStringList Narrator::namesOfSide(int side) const
{
    QStringList players;
    for (int seat = 0; seat < std::ssize(m_match.players); ++seat) {
        if (m_match.players[seat].side == side)
            players.append(playerName(m_match, seat));
    }
    return players;
}

bool Narrator::isViewersSide(int side) const
{
    return m_viewpoint.seat >= 0 && m_match.players[m_viewpoint.seat].side == side;
}

QString Narrator::whoStrikes(const engine::Struck& strike) const
{
    const bool yours = strike.seat == m_viewpoint.seat;
    const QString striker = playerName(m_match, strike.seat);
    const QString target = playerName(m_match, strike.target);
    if (m_match.players.size() == 2)
        return yours ? tr("you strike") : fill(tr("%1 strikes"), striker);
    if (yours)
        return fill(tr("you strike %1"), target);
    if (strike.target == m_viewpoint.seat)
        return fill(tr("%1 strikes you"), striker);
    return fill(tr("%1 strikes %2"), striker, target);
}

QString Narrator::order(const engine::Struck& strike) const
{
    const QString who = whoStrikes(strike);
    if (!strike.targetArmy.exists())
        return fill(tr("No army stands in the way: %1."), who);
    const int range = strike.army.range;
    const int theirs = strike.targetArmy.range;
    if (range > theirs)
        return fill(tr("Range %1 against %2: %3 first."), range, theirs, who);
    if (range == theirs)
        return fill(tr("Range %1 against %2: %3 at the same moment."), range, theirs, who);
    if (m_match.players.size() == 2)
        return fill(tr("Range %1 against %2: %3 back."), range, theirs, who);
    return fill(tr("Range %1 against %2: %3 later."), range, theirs, who);
}

QString Narrator::outcome(const engine::Struck& strike)
{
    const int attack = strike.army.attack;
    const int defence = strike.targetArmy.defence;
    if (!strike.targetArmy.exists())
        return fill(tr("Attack %1 against no defence: %n damage.", nullptr, strike.damage), attack);
    if (!strike.succeeded)
        return fill(tr("Attack %1 against defence %2: the army holds."), attack, defence);
    return fill(tr("Attack %1 against defence %2: army destroyed, %n damage.", nullptr, strike.damage), attack,
                defence);
}

void Narrator::tell(const engine::BattleBegan& event)
{
    m_battle = event.battle;
    m_location = event.location;
    const Card& location = m_match.cards[event.location.id];
    add(LineKind::Battle, fill(tr("Battle %1: %2"), event.battle, mention(event.location.id)));
    add(LineKind::Detail,
        fill(QStringLiteral("%1, %2, %3."), nameOf(location.terrain), tr("%n resource(s)", nullptr, location.resources),
             tr("%n turn(s)", nullptr, location.turns)));
}

void Narrator::tell(const engine::Reshuffled& event)
{
    say(LineKind::Detail, event.seat, tr("You shuffle your retreat pile into a new army deck."),
        tr("%1 shuffles the retreat pile into a new army deck."));
}

void Narrator::tell(const engine::Drew& event)
{
    if (event.count > 0 && m_viewpoint.sees(event.seat))
        say(LineKind::Detail, event.seat, tr("You draw %1."), tr("%2 draws %1."), names(event.cards));
    else
        say(LineKind::Detail, event.seat, tr("You draw %n card(s).", nullptr, event.count),
            tr("%1 draws %n card(s).", nullptr, event.count));
}

void Narrator::tell(const engine::Mulliganed& event)
{
    say(LineKind::Detail, event.seat, tr("You take a mulligan."), tr("%1 takes a mulligan."));
}

void Narrator::tell(const engine::Kept& event)
{
    say(LineKind::Detail, event.seat, tr("You keep %n card(s).", nullptr, event.count),
        tr("%1 keeps %n card(s).", nullptr, event.count));
}

void Narrator::tell(const engine::Deployed& event)
{
    say(LineKind::Detail, event.seat, tr("You deploy %n card(s).", nullptr, event.count),
        tr("%1 deploys %n card(s).", nullptr, event.count));
}

void Narrator::tell(const engine::TurnBegan& event)
{
    add(LineKind::Turn, fill(tr("Turn %1 of %2"), event.turn, m_location.turns));
}

void Narrator::tell(const engine::Activated& event)
{
    if (!event.active.empty())
        say(LineKind::Detail, event.seat, tr("You activate %1."), tr("%2 activates %1."), names(event.active));
    if (!event.unfit.empty())
        say(LineKind::Detail, event.seat, tr("You turn up %1, unable to fight here."),
            tr("%2 turns up %1, unable to fight here."), names(event.unfit));
}

void Narrator::tell(const engine::Deactivated& event)
{
    say(LineKind::Detail, event.seat, tr("You are over the limit and deactivate %1."),
        tr("%2 is over the limit and deactivates %1."), names(event.cards));
}

void Narrator::tell(const engine::SupportPlayed& event)
{
    say(LineKind::Detail, event.seat, tr("You play the support %1."), tr("%2 plays the support %1."),
        mention(event.card.id));
}

void Narrator::tell(const engine::ArmyFormed& event)
{
    const engine::Army& army = event.army;
    m_anyArmy |= army.exists();
    if (army.exists())
        say(LineKind::Army, event.seat, tr("Your army: attack %1, defence %2, range %3."),
            tr("Army of %4: attack %1, defence %2, range %3."), army.attack, army.defence, army.range);
    else
        say(LineKind::Army, event.seat, tr("You have no army."), tr("%1 has no army."));
}

void Narrator::tell(const engine::Struck& event)
{
    add(LineKind::Strike, explain(event));
    if (event.pointsLost == 0)
        return;
    add(LineKind::Loss, event.target == m_viewpoint.seat
                            ? tr("You have %n command point(s) left.", nullptr, event.pointsLeft)
                            : fill(tr("%1 has %n command point(s) left.", nullptr, event.pointsLeft),
                                   playerName(m_match, event.target)));
    noteWhoseLoss(m_match.players[event.target].side);
}

void Narrator::tell(const engine::Fell& event)
{
    if (!event.cards.empty())
        tellLoss(event.seat, event.cards);
}

void Narrator::tell(const engine::Eliminated& event)
{
    add(LineKind::Loss, fill(tr("Out of the match: %1."), namesOfSide(event.side).join(QStringLiteral(", "))));
    noteWhoseLoss(event.side);
}

void Narrator::tell(const engine::Surrendered& event)
{
    say(LineKind::Detail, event.seat, tr("You surrender."), tr("%1 surrenders."));
}

void Narrator::tell(const engine::Retreated& event)
{
    if (event.fromTable.empty())
        return;
    if (m_viewpoint.sees(event.seat))
        say(LineKind::Detail, event.seat, tr("You retreat with %n card(s).", nullptr, event.fromTable.size()),
            tr("%1 retreats with %n card(s).", nullptr, event.fromTable.size()));
    else // This is when face-down cards become known.
        add(LineKind::Detail,
            fill(tr("%1 retreats with %2."), playerName(m_match, event.seat), names(event.fromTable)));
}

void Narrator::tell(const engine::MatchEnded& event)
{
    const QString verdict = verdictOf(event.winner);
    add(LineKind::End, event.byElimination ? verdict : tr("The last battle is over.") + u' ' + verdict);
}

QString Narrator::verdictOf(std::optional<int> winner) const
{
    if (!winner)
        return tr("The match is a draw.");
    const QStringList winners = namesOfSide(*winner);
    if (isViewersSide(*winner))
        return winners.size() == 1 ? tr("You win the match!") : tr("Your side wins the match!");
    if (winners.size() == 1)
        return fill(tr("%1 wins the match."), winners.first());
    return fill(tr("%1 win the match."), currentLocale().createSeparatedList(winners));
}

Result<QList<NarratedLine>> narrate(const Match& match, Viewpoint viewpoint)
{
    engine::EventLog log;
    RETURN_IF_ERROR(replay(match, &log));
    return narrate(match, log.events, viewpoint);
}

QList<NarratedLine> narrate(const Match& match, std::span<const engine::Event> events, Viewpoint viewpoint)
{
    return Narrator(match, viewpoint).lines(events);
}

QString explainStrike(const Match& match, const engine::Struck& strike, Viewpoint viewpoint)
{
    return Narrator(match, viewpoint).explain(strike);
}

} // namespace everzone
