#include "core/match/abilities/ability_question.h"

#include "core/base/fill.h"
#include "core/match/abilities/ability_words.h"
#include "core/match/match_words.h"

#include <algorithm>

namespace everzone {

AbilityQuestion::AbilityQuestion(const MatchCourse& course, const engine::Pile& picked)
    : m_course(course),
      m_view(course.state(), course.state().seatToMove()),
      m_question(course.state().abilityState().question),
      m_picked(picked)
{
}

std::optional<engine::Move> AbilityQuestion::indifferentChoice(const engine::View& view)
{
    const engine::Pile offered = view.offered();
    if (offered.empty())
        return std::nullopt;
    const engine::Offer first = view.offer(offered.first());
    // Copies on the table differ in what they have done in this battle.
    bool areAlike = !first.place.isOnTable();
    engine::Move move{view.seat(), engine::Action::Choose};
    offered.forEach([&](engine::DeckIndex index) {
        areAlike = areAlike && view.offer(index).card == first.card && view.offer(index).place.zone == first.place.zone;
        if (move.picks.size() < view.question()->wanted)
            move.picks.add(index);
    });
    return areAlike ? std::optional(move) : std::nullopt;
}

Result<engine::Pile> AbilityQuestion::withCardToggled(int seat, int slot) const
{
    if (m_view.step() != engine::Step::Choice)
        return Error{"no-choice", tr("There is no card to choose in this step.")};
    const engine::Player& owner = m_course.state().player(m_question.owner);
    const bool isHeld = slot < engine::maxSlots && owner.all().has(slot);
    const auto index = static_cast<engine::DeckIndex>(isHeld ? owner.indexes[slot] : slot - firstPileSlot);
    if (seat != m_question.owner || (!isHeld && slot < firstPileSlot) || !m_view.offered().has(index))
        return Error{"not-offered", tr("This ability cannot take that card. Choose among those with a bright edge.")};

    engine::Pile picked = m_picked;
    if (picked.has(index)) {
        picked.remove(index);
        return picked;
    }
    if (m_question.wanted == 1)
        picked = {};
    if (picked.size() == m_question.wanted)
        return Error{"enough", tr("You have chosen enough cards. Click one of them to put it back.")};
    picked.add(index);
    return picked;
}

void AbilityQuestion::mark(Scene& scene) const
{
    if (m_view.step() != engine::Step::Choice)
        return;
    const engine::Pile offered = m_view.offered();
    for (SceneCard& card : scene.seats[m_question.owner].cards) {
        card.choosable = card.index && offered.has(*card.index);
        card.chosen = card.index && m_picked.has(*card.index);
        card.sidelined = card.card && !card.choosable && !card.asks;
        card.unfit = card.unfit && !card.choosable;
    }

    std::vector<SceneCard>& tray = scene.tray.cards;
    const auto layOut = [&](engine::DeckIndex index) {
        const engine::Offer offer = m_view.offer(index);
        const Card& card = m_course.match().cards[offer.card.id];
        const auto copies =
            std::ranges::count_if(tray, [&](const SceneCard& laid) { return laid.card->code == card.code; });
        if (offer.place.hasSlot() || copies >= m_question.wanted)
            return;
        tray.push_back({.slot = firstPileSlot + index,
                        .zone = zoneOf(offer.place.zone),
                        .card = card,
                        .choosable = true,
                        .chosen = m_picked.has(index),
                        .index = index});
    };
    // Of copies, no more are laid out than can be taken; a hint may have picked any of them.
    m_picked.forEach(layOut);
    offered.forEach([&](engine::DeckIndex index) {
        if (!m_picked.has(index))
            layOut(index);
    });
    if (tray.empty())
        return;
    std::ranges::sort(tray, {}, [](const SceneCard& laid) {
        return std::tuple(!laid.card->isUnit(), -laid.card->resources, laid.card->code, laid.slot);
    });
    scene.tray.seat = m_question.owner;
    scene.tray.title =
        fill(QStringLiteral("%1 · %2"), playerName(m_course.match(), m_question.owner), nameOf(tray.front().zone));
}

QString AbilityQuestion::instruction() const
{
    const Match& match = m_course.match();
    if (m_view.step() == engine::Step::Consent)
        return fill(tr("Do you use the ability of %1?"), match.cards[m_question.source.card].name.shown());
    const int wanted = m_question.wanted;
    const QString to = toPhrase(m_question.to);
    if (m_question.isPayment)
        return fill(tr("To pay, choose %n of your cards to go %1.", nullptr, wanted), to);
    if (m_question.owner == m_view.seat())
        return fill(tr("Choose %n of your cards to go %1.", nullptr, wanted), to);
    return fill(tr("Choose %n card(s) of %2 to go %1.", nullptr, wanted), to, playerName(match, m_question.owner));
}

QString AbilityQuestion::remark() const
{
    if (m_view.step() == engine::Step::Choice)
        return fill(tr("Chosen: %1 of %2."), m_picked.size(), m_question.wanted);
    const std::optional<Payment>& pay = abilityOf(m_course.match(), m_question.source).pay;
    if (!pay)
        return tr("It costs nothing.");
    if (pay->points > 0)
        return tr("It costs %n command point(s).", nullptr, pay->points);
    return fill(tr("It costs %n of your cards, to go %1.", nullptr, pay->count), toPhrase(pay->to));
}

QString AbilityQuestion::sentence() const
{
    QString citation = citationOf(m_course.match(), m_question.source);
    if (m_question.source.seat == m_view.seat())
        return citation;
    return fill(tr("An ability of %1 has fired."), playerName(m_course.match(), m_question.source.seat)) + u'\n' +
           citation;
}

} // namespace everzone
