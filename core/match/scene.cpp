#include "core/match/scene.h"

#include "core/base/fill.h"
#include "core/match/abilities/ability_scene.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {

namespace {

struct SceneWords {
    Q_DECLARE_TR_FUNCTIONS(SceneWords)
};

/// What can be used here comes first: the leader, units, then supports, each from dear to cheap.
auto displayOrder(const engine::Holding& holding, int slot)
{
    const engine::Card& card = holding.cards[slot];
    return std::tuple(!holding.suiting.has(slot), !card.isUnit(), slot != engine::leaderSlot, -card.resources, card.id,
                      slot);
}

SceneCard shownCard(const Match& match, const engine::Player& player, int slot, Zone zone)
{
    SceneCard card{slot, zone, match.cards[player.cards[slot].id], !player.suiting.has(slot)};
    if (player.costOf(slot) != player.cards[slot].resources)
        card.cost = player.costOf(slot);
    card.index = player.indexes[slot];
    return card;
}

std::vector<SceneCard> cardsOf(const Match& match, const engine::Player& player, bool seesHidden,
                               const engine::Pile& glimpsed)
{
    const std::array<std::pair<Zone, engine::SlotSet>, 5> zones{{{Zone::Active, player.active},
                                                                 {Zone::Supports, player.supports},
                                                                 {Zone::Inactive, player.inactive},
                                                                 {Zone::FaceDown, player.faceDown},
                                                                 {Zone::Hand, player.hand}}};
    std::vector<SceneCard> cards;
    int hidden = 0;
    for (const auto& [zone, members] : zones) {
        std::vector<int> ordered;
        for (const int slot : members)
            ordered.push_back(slot);
        std::ranges::sort(ordered, {}, [&](int slot) { return displayOrder(player, slot); });
        int backs = 0;
        for (const int slot : ordered) {
            if (seesHidden || player.faceUp().has(slot))
                cards.push_back(shownCard(match, player, slot, zone));
            else if (glimpsed.has(player.indexes[slot]))
                cards.push_back(
                    {.slot = slot, .zone = zone, .card = match.cards[player.cards[slot].id], .lookedAt = true});
            else
                ++backs;
        }
        // After the faces, since a place among them would tell something of the card.
        while (backs-- > 0)
            cards.push_back({engine::maxSlots + hidden++, zone});
    }
    return cards;
}

std::vector<Card> cardsOf(const Match& match, const std::vector<engine::Card>& pile)
{
    std::vector<Card> cards;
    cards.reserve(pile.size());
    for (const engine::Card& card : pile)
        cards.push_back(match.cards[card.id]);
    return cards;
}

std::vector<Card> remainingDeck(const Match& match, const engine::State& state, int seat)
{
    std::vector<engine::Card> cards;
    for (const engine::DeckIndex index : state.player(seat).armyDeck())
        cards.push_back(state.setup().players[seat].deck[index]);
    std::ranges::sort(cards, {},
                      [](const engine::Card& card) { return std::tuple(!card.isUnit(), card.resources, card.id); });
    return cardsOf(match, cards);
}

SceneSeat seatOf(const Match& match, const engine::State& state, int seat, Viewpoint viewpoint,
                 const MatchCourse::Glimpses& glimpses)
{
    const engine::View view(state, seat);
    SceneSeat shown;
    shown.name = playerName(match, seat);
    shown.bot = match.players[seat].bot;
    shown.side = view.sideOf(seat);
    shown.points = shown.pointsBeforeClash = view.commandPoints(shown.side);
    if (shown.points == 0)
        shown.standing = SceneSeat::Standing::Eliminated;
    else if (!state.isOver() && !view.inBattle().has(seat))
        shown.standing = SceneSeat::Standing::Surrendered;
    shown.army = view.army(seat);
    shown.load = view.load(seat);
    shown.counts = view.counts(seat);
    shown.cards = cardsOf(match, state.player(seat), viewpoint.sees(seat),
                          viewpoint.seat < 0 ? engine::Pile() : glimpses.at(viewpoint.seat).at(seat));
    shown.fallen = cardsOf(match, view.fallen(seat));
    shown.resources = view.resources(seat);
    shown.effects = effectsOn(match, state, seat);
    if (viewpoint.seat >= 0 && glimpses.at(viewpoint.seat).at(seat).empty()) {
        QStringList names;
        for (const engine::Card& card : engine::View(state, viewpoint.seat).glimpsed(seat))
            names << match.cards[card.id].name.shown();
        names.removeDuplicates();
        if (!names.isEmpty())
            shown.effects << fill(SceneWords::tr("Seen at your last look: %1."), names.join(QStringLiteral("; ")));
    }
    if (viewpoint.sees(seat)) {
        shown.retreat = cardsOf(match, view.ownRetreatPile());
        shown.deck = remainingDeck(match, state, seat);
        const Terrains ground = match.cards[state.location().id].terrain;
        shown.fightersInDeck = static_cast<int>(std::ranges::count_if(
            shown.deck, [&](const Card& card) { return card.isUnit() && card.terrain.testAnyFlags(ground); }));
    } else {
        for (const engine::Sighting& sighting : view.seen(seat))
            shown.seen.push_back(match.cards[sighting.card.id]);
    }
    return shown;
}

std::vector<int> copiesSeen(const engine::View& view, std::span<const engine::Event> events)
{
    const int seat = view.seat();
    std::vector<engine::Card> open = view.fallen(seat);
    for (const engine::Cards& zone : {view.active(seat), view.inactive(seat), view.supports(seat)})
        open.insert(open.end(), zone.begin(), zone.end());
    std::vector<int> copies;
    for (const engine::Sighting& sighting : view.seen(seat)) {
        auto most = std::max<std::ptrdiff_t>(1, std::ranges::count(open, sighting.card));
        for (const engine::Event& event : events) {
            if (const auto* retreat = std::get_if<engine::Retreated>(&event); retreat && retreat->seat == seat)
                most = std::max(most, std::ranges::count(retreat->fromTable, sighting.card));
        }
        copies.push_back(static_cast<int>(most));
    }
    return copies;
}

void applyStrike(Scene& scene, const engine::Struck& strike)
{
    SceneSeat& target = scene.seats[strike.target];
    for (SceneCard& card : target.cards)
        card.falls |= strike.succeeded && card.zone < Zone::FaceDown && !card.endures;
    for (SceneSeat& ally : scene.seats) {
        if (ally.side != target.side)
            continue;
        ally.points = strike.pointsLeft;
        if (ally.points == 0)
            ally.standing = SceneSeat::Standing::Eliminated;
    }
}

void addAbilities(Scene& scene, const MatchCourse& course, const engine::State& state)
{
    const std::optional<MatchCourse::Clash>& clash = course.clash();
    const auto events = scene.showsClash ? course.events().first(clash->firstEvent) : course.events();
    for (int seat = 0; seat < state.seatCount(); ++seat)
        scene.seats[seat].armyTerms = armyTermsOf(course.match(), state, events, seat);
    addFirings(scene, course.match(), events, clash && !scene.showsClash ? clash->endEvent : 0);
    if (scene.showsClash || !state.isAsking())
        return;
    if (!scene.firings.empty())
        scene.firings.back().isAsking = true;
    if (SceneCard* asking = faceUpCard(scene, state.abilityState().question.source))
        asking->asks = true;
}

Phase phaseOf(const MatchCourse& course, Moment moment)
{
    const engine::State& now = course.state();
    if (moment == Moment::LatestClash)
        return now.battle() == course.clash()->before.battle() ? Phase::Combat : Phase::Retreat;
    if (now.step() == engine::Step::Mulligan || (now.isAsking() && now.turn() == 0))
        return Phase::Battle;
    if (now.step() == engine::Step::Deployment)
        return Phase::Deployment;
    // A match that is won by elimination ends at once, with no retreat.
    return now.isOver() && now.hasRivalsLeft() ? Phase::Retreat : Phase::Combat;
}

} // namespace

QString nameOf(Phase phase)
{
    const std::array names{SceneWords::tr("Draw", "phase"), SceneWords::tr("Battle"), SceneWords::tr("Deployment"),
                           SceneWords::tr("Combat"), SceneWords::tr("Retreat")};
    return names.at(static_cast<size_t>(phase));
}

QString nameOf(Zone zone)
{
    const std::array names{SceneWords::tr("Active"),       SceneWords::tr("Supports"),   SceneWords::tr("Inactive"),
                           SceneWords::tr("Face down"),    SceneWords::tr("Hand"),       SceneWords::tr("Army deck"),
                           SceneWords::tr("Retreat pile"), SceneWords::tr("Fallen pile")};
    return names.at(static_cast<size_t>(zone));
}

Zone zoneOf(engine::Zone zone)
{
    constexpr std::array zones{Zone::Active, Zone::Inactive, Zone::Supports, Zone::Fallen,
                               Zone::Hand,   Zone::FaceDown, Zone::ArmyDeck, Zone::Retreat};
    return zones.at(static_cast<size_t>(zone));
}

int SceneSeat::countIn(Zone zone) const
{
    if (zone == Zone::ArmyDeck)
        return counts.deck;
    if (zone == Zone::Retreat)
        return counts.retreat;
    if (zone == Zone::Fallen)
        return counts.fallen;
    return static_cast<int>(std::ranges::count(cards, zone, &SceneCard::zone));
}

std::vector<Card> SceneSeat::knownIn(Zone zone) const
{
    if (zone == Zone::Retreat)
        return retreat;
    if (zone == Zone::Fallen)
        return fallen;
    if (zone == Zone::ArmyDeck)
        return deck;
    std::vector<Card> known;
    for (const SceneCard& card : cards) {
        if (card.zone == zone && card.card)
            known.push_back(*card.card);
    }
    return known;
}

Scene Scene::afterStrikes(size_t count) const
{
    Scene scene = *this;
    for (SceneSeat& seat : scene.seats) {
        if (seat.points < seat.pointsBeforeClash && seat.standing == SceneSeat::Standing::Eliminated)
            seat.standing = SceneSeat::Standing::InBattle;
        seat.points = seat.pointsBeforeClash;
        for (SceneCard& card : seat.cards)
            card.falls = false;
    }
    for (const SceneStrike& shown : std::span(strikes).first(count))
        applyStrike(scene, shown.strike);
    return scene;
}

Scene sceneOf(const MatchCourse& course, Moment moment, Viewpoint viewpoint, int nearSeat)
{
    const Match& match = course.match();
    const bool atClash = moment == Moment::LatestClash;
    const engine::State& state = atClash ? course.clash()->before : course.state();

    Scene scene;
    scene.viewpoint = viewpoint;
    scene.nearSeat = nearSeat;
    scene.battle = state.battle();
    scene.battleCount = static_cast<int>(match.battles.size());
    scene.turn = state.turn();
    scene.phase = phaseOf(course, moment);
    scene.location = match.cards[state.location().id];
    scene.startingPoints = match.commandPoints;
    scene.hasAllies = state.sideCount() < state.seatCount();
    scene.showsClash = atClash;
    for (int seat = 0; seat < state.seatCount(); ++seat)
        scene.seats.push_back(
            seatOf(match, state, seat, viewpoint, atClash ? course.clash()->glimpses : course.glimpses()));

    std::span<const engine::Event> events = course.events();
    if (atClash) {
        const MatchCourse::Clash& clash = *course.clash();
        for (const engine::Event& event : events.subspan(clash.firstEvent, clash.endEvent - clash.firstEvent)) {
            if (const auto* formed = std::get_if<engine::ArmyFormed>(&event))
                scene.seats[formed->seat].army = formed->army;
            else if (const auto* strike = std::get_if<engine::Struck>(&event))
                scene.strikes.push_back({*strike, explainStrike(match, *strike, viewpoint)});
            else if (const auto* endured = std::get_if<engine::Endured>(&event))
                faceUpCard(scene, {endured->seat, endured->index})->endures = true;
        }
        if (!course.state().isOver())
            events = events.first(clash.endEvent);
    }
    for (const engine::Event& event : events) {
        if (const auto* began = std::get_if<engine::BattleBegan>(&event))
            scene.battlesFought.push_back(began->location.id);
    }
    for (int seat = 0; seat < state.seatCount(); ++seat) {
        if (!viewpoint.sees(seat))
            scene.seats[seat].seenCopies = copiesSeen(engine::View(state, seat), events);
    }
    addAbilities(scene, course, state);
    scene.log = narrate(match, events, viewpoint);
    return scene.afterStrikes(scene.strikes.size());
}

} // namespace everzone
