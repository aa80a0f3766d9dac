#include "core/match/trial_match.h"

#include "core/base/fill.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

using About = Condition::About;
using engine::Effect;
using engine::When;

struct Trial {
    Q_DECLARE_TR_FUNCTIONS(Trial)
};

constexpr int deckSize = 30;
constexpr int usualCopies = 2;
constexpr int mostCopies = 6;
constexpr int largestValue = 99;

QList<Condition> conditionsAbout(const Card& card, About about)
{
    QList<Condition> found;
    for (const Ability& ability : card.abilities)
        std::ranges::copy_if(ability.conditions, std::back_inserter(found),
                             [about](const Condition& condition) { return condition.about == about; });
    return found;
}

Terrain groundFor(const Card& card)
{
    const bool goesAnywhere = std::ranges::any_of(card.abilities, [](const Ability& ability) {
        return ability.effect == Effect::AnyTerrain && ability.cards.which == engine::Which::Self;
    });
    Terrains wanted = goesAnywhere && card.terrain != everyTerrain ? everyTerrain & ~card.terrain : card.terrain;
    for (const Condition& condition : conditionsAbout(card, About::Terrain)) {
        if (wanted.testAnyFlags(condition.terrains))
            wanted &= condition.terrains;
    }
    const auto* ground = std::ranges::find_if(allTerrains, [wanted](Terrain each) { return wanted.testFlag(each); });
    return ground == allTerrains.end() ? Terrain::Land : *ground;
}

Card locationFor(const Card& card, Terrain ground)
{
    int turns = 3;
    for (const Condition& condition : conditionsAbout(card, About::Turn))
        turns = std::clamp(condition.span.least, turns, 20);
    return {.name = {Trial::tr("Proving ground")},
            .kind = Kind::Location,
            .terrain = ground,
            .resources = std::clamp(card.resources + 6, 10, engine::maxResources),
            .turns = turns};
}

int pointsFor(const Card& card)
{
    const int usual = Match().commandPoints;
    for (const Condition& condition : conditionsAbout(card, About::Points)) {
        const auto* fitting =
            std::ranges::find_if(commandPointChoices, [&](int points) { return condition.span.has(points); });
        if (!condition.span.has(usual))
            return fitting == commandPointChoices.end() ? commandPointChoices.front() : *fitting;
    }
    return usual;
}

class TrialDealer {
public:
    explicit TrialDealer(Card card);
    Match match() && { return std::move(m_match); }

private:
    int add(Card card);
    Card unit(const QString& name, engine::Values values) const;
    void addStandInsFor(const Ability& ability);
    void addStandIns(const CardChoice& choice, int copies, bool needsHelpHere = false);
    void fillDeck(int seat, const std::vector<int>& plainCards);

    Match m_match;
    Terrain m_ground;
    Race m_race;
    std::array<bool, 2> m_hasLeader{};
};

TrialDealer::TrialDealer(Card card)
    : m_ground(groundFor(card)), m_race(card.race == Race::None ? Race::Numan : card.race)
{
    if (card.name.isEmpty())
        card.name = {Trial::tr("New card")};
    m_match.commandPoints = pointsFor(card);
    m_match.players = {{0, {}, Trial::tr("Trial")}, {1, {}, Trial::tr("Sparring partner"), bots::BotKind::Standard}};
    const int tried = add(card);
    m_match.battles.assign(2, card.isLocation() ? tried : add(locationFor(card, m_ground)));
    m_hasLeader[0] = card.kind == Kind::Leader;
    if (!card.isLocation())
        m_match.players[0].deck.assign(m_hasLeader[0] ? 1 : usualCopies, tried);
    for (const Ability& ability : std::as_const(card.abilities))
        addStandInsFor(ability);

    // With strikers the person hits first, with guards they withstand, and the card alone is likely to fall.
    fillDeck(0, {add(unit(Trial::tr("Test striker"), {5, 1, 2})), add(unit(Trial::tr("Test guard"), {1, 6, 0}))});
    const int target = add(unit(Trial::tr("Test opponent"), {2, 2, 1}));
    Card support = unit(Trial::tr("Test support"), {1, 0, 0});
    support.kind = Kind::Support;
    support.resources = 0;
    fillDeck(1, {target, target, target, add(support)});
}

int TrialDealer::add(Card card)
{
    const int id = static_cast<int>(m_match.cards.size());
    if (id > 0 || card.code.isEmpty())
        card.code = fill("TRIAL~%1", id);
    m_match.cards.push_back(std::move(card));
    return id;
}

Card TrialDealer::unit(const QString& name, engine::Values values) const
{
    return {.name = {name},
            .race = m_race,
            .terrain = m_ground,
            .resources = 2,
            .attack = values.attack,
            .defence = values.defence,
            .range = values.range};
}

void TrialDealer::addStandInsFor(const Ability& ability)
{
    if (ability.when == When::OtherEnters || ability.when == When::OtherFalls)
        addStandIns(ability.of, usualCopies);
    for (const Condition& condition : ability.conditions) {
        if (condition.about == About::Cards && condition.span.least > 0)
            addStandIns(condition.cards, std::min(condition.span.least, mostCopies));
    }
    if (ability.per)
        addStandIns(*ability.per, usualCopies);
    if (ability.pay && ability.pay->points == 0)
        addStandIns(ability.pay->cards, std::min(ability.pay->count, mostCopies));
    addStandIns(ability.cards, usualCopies, ability.effect == Effect::AnyTerrain);
}

void TrialDealer::addStandIns(const CardChoice& choice, int copies, bool needsHelpHere)
{
    const CardChoice anyCard{.who = choice.who, .zones = choice.zones, .which = choice.which};
    const bool wantsSupport =
        choice.kind == engine::KindWanted::Support || choice.zones == engine::bitOf(engine::Zone::Supports);
    if (choice.which == engine::Which::Self || (choice == anyCard && !wantsSupport && !needsHelpHere))
        return;
    const int seat = choice.who == engine::Who::Own ? 0 : 1;
    const bool wantsLeader = choice.kind == engine::KindWanted::Leader;
    if (wantsLeader && std::exchange(m_hasLeader.at(seat), true))
        return;

    // A little better than the plain cards, so that the bot fields it.
    Card card =
        unit(choice.type.isEmpty() ? Trial::tr("Stand-in") : fill(Trial::tr("Test %1"), choice.type), {3, 2, 1});
    card.kind = wantsSupport ? Kind::Support : wantsLeader ? Kind::Leader : Kind::Unit;
    card.resources = wantsSupport ? 0 : card.resources;
    if (choice.race != Race::None)
        card.race = choice.race;
    if (!choice.type.isEmpty())
        card.types = QStringList{choice.type};
    if (needsHelpHere)
        card.terrain = everyTerrain & ~card.terrain;
    if (choice.terrain)
        card.terrain |= *choice.terrain;
    const std::array stats{&Card::resources, &Card::attack, &Card::defence, &Card::range};
    for (size_t stat = 0; stat < stats.size(); ++stat) {
        if (const auto& span = choice.stats.at(stat))
            card.*stats.at(stat) = std::clamp(std::max(span->least, std::min(card.*stats.at(stat), span->most)),
                                              wantsSupport && stat > 0 ? -largestValue : 0, largestValue);
    }
    std::vector<int>& deck = m_match.players[seat].deck;
    if (std::ssize(deck) < deckSize)
        deck.insert(deck.end(), wantsLeader ? 1 : copies, add(card));
}

/// Nothing is shuffled, so what is in the deck already is drawn first; it comes again for searches and the next battle.
void TrialDealer::fillDeck(int seat, const std::vector<int>& plainCards)
{
    std::vector<int>& deck = m_match.players[seat].deck;
    std::vector<int> again = deck;
    std::erase_if(again, [this](int id) { return m_match.cards[id].kind == Kind::Leader; });
    const auto fillUpTo = [&](int size) {
        for (size_t at = 0; std::ssize(deck) < size; ++at)
            deck.push_back(plainCards[at % plainCards.size()]);
    };
    fillUpTo(engine::handSize + 2);
    deck.insert(deck.end(), again.begin(), again.begin() + std::min<qsizetype>(std::ssize(again), engine::handSize));
    fillUpTo(deckSize);
}

} // namespace

Match trialMatch(Card card)
{
    return TrialDealer(std::move(card)).match();
}

} // namespace everzone
