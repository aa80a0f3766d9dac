#include "core/match/abilities/ability_scene.h"

#include "core/base/fill.h"
#include "core/cards/sentences/sentences.h"
#include "core/engine/abilities/ability_reader.h"
#include "core/engine/abilities/army_lines.h"
#include "core/match/abilities/ability_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

using Line = engine::ArmyLine;

struct AbilityScene {
    Q_DECLARE_TR_FUNCTIONS(AbilityScene)
};

/// The place just after the last event of one of these types.
template <typename... Types>
size_t afterLast(std::span<const engine::Event> events)
{
    size_t end = events.size();
    while (end > 0 && !(std::holds_alternative<Types>(events[end - 1]) || ...))
        --end;
    return end;
}

/// The engine keeps one sum for the turn and one for the battle; the events tell where each part came from.
void addLasting(std::vector<ArmyTerm>& terms, const Match& match, std::span<const engine::Event> events, int seat,
                engine::Until until)
{
    const bool forTurn = until == engine::Until::Turn;
    const QString pattern = forTurn ? AbilityScene::tr("For this turn: %1") : AbilityScene::tr("For this battle: %1");
    QString cause;
    for (const engine::Event& event : events.subspan(forTurn ? afterLast<engine::BattleBegan, engine::TurnBegan>(events)
                                                             : afterLast<engine::BattleBegan>(events))) {
        const auto* modified = std::get_if<engine::Modified>(&event);
        if (const auto* fired = std::get_if<engine::AbilityFired>(&event))
            cause = match.cards[fired->source.card].name.shown();
        else if (std::holds_alternative<engine::MadeByHand>(event))
            cause = AbilityScene::tr("by hand");
        else if (modified && modified->seat == seat && modified->until == until && modified->values != engine::Values())
            terms.push_back({fill(pattern, cause), modified->values});
    }
}

} // namespace

std::vector<ArmyTerm> armyTermsOf(const Match& match, const engine::State& state, std::span<const engine::Event> events,
                                  int seat)
{
    std::vector<ArmyTerm> terms;
    for (const Line& line : engine::armyLines(state, seat)) {
        QString name = match.cards[line.source.card].name.shown();
        if (line.times != 1)
            name = fill(QStringLiteral("%1× %2"), line.times, name);
        if (line.kind == Line::Kind::ForTurn || line.kind == Line::Kind::ForBattle)
            addLasting(terms, match, events, seat,
                       line.kind == Line::Kind::ForTurn ? engine::Until::Turn : engine::Until::Battle);
        else if (line.kind == Line::Kind::Floor)
            terms.push_back({AbilityScene::tr("Never below 0"), line.values});
        else if (line.kind == Line::Kind::Shield)
            continue;
        else if (line.source.seat != seat)
            terms.push_back({fill(AbilityScene::tr("From the enemy: %1"), name), line.values});
        else if (line.kind == Line::Kind::Ability)
            terms.push_back({fill(AbilityScene::tr("Ability: %1"), name), line.values});
        else
            terms.push_back({name, line.values});
    }
    return terms;
}

QStringList effectsOn(const Match& match, const engine::State& state, int seat)
{
    if (!state.rulebook() || !state.inBattle().has(seat) || state.isOver())
        return {};
    QStringList effects;
    if (state.resources(seat) != state.location().resources)
        effects << fill(AbilityScene::tr("Resources in this turn: %1 instead of %2."), state.resources(seat),
                        state.location().resources);
    for (const Line& line : engine::armyLines(state, seat)) {
        if (line.kind == Line::Kind::Shield)
            effects << fill(AbilityScene::tr("%1 takes %2 off the damage of each strike."),
                            match.cards[line.source.card].name.shown(), line.shield);
    }
    if (const QString bans = banText(match, state, seat, {true, true}); !bans.isEmpty())
        effects << bans;
    const engine::Player& player = state.player(seat);
    QStringList silenced;
    for (const int slot : player.faceUp()) {
        const Card& card = match.cards[player.cards[slot].id];
        if (!card.abilities.isEmpty() && engine::AbilityReader(state).isSilenced({seat, player.indexes[slot]}))
            silenced << card.name.shown();
    }
    silenced.removeDuplicates();
    if (!silenced.isEmpty())
        effects << fill(AbilityScene::tr("Without abilities for now: %1."),
                        currentLocale().createSeparatedList(silenced));
    return effects;
}

SceneCard* faceUpCard(Scene& scene, engine::Copy copy)
{
    std::vector<SceneCard>& cards = scene.seats[copy.seat].cards;
    const auto found = std::ranges::find_if(cards, [&](const SceneCard& card) {
        return card.zone < Zone::FaceDown && card.index && int{*card.index} == copy.index;
    });
    return found == cards.end() ? nullptr : &*found;
}

void addFirings(Scene& scene, const Match& match, std::span<const engine::Event> events, size_t firstEvent)
{
    for (size_t at = std::max(firstEvent, afterLast<engine::Deployed, engine::Activated>(events)); at < events.size();
         ++at) {
        const auto* fired = std::get_if<engine::AbilityFired>(&events[at]);
        if (!fired)
            continue;
        SceneCard* card = faceUpCard(scene, fired->source);
        if (card)
            card->fired = true;
        scene.firings.push_back({at, fired->source.seat, card ? std::optional(card->slot) : std::nullopt,
                                 match.cards[fired->source.card].name.shown(),
                                 sentenceOf(abilityOf(match, fired->source))});
    }
}

} // namespace everzone
