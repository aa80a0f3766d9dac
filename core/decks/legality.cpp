#include "core/decks/legality.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_edits.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <algorithm>

namespace everzone {
namespace {

bool isBanned(const Card& card, const Format& format)
{
    return std::ranges::any_of(format.bannedCodes,
                               [&](const QString& code) { return compareCodes(code, card.code) == 0; });
}

bool isOfAllowedSet(const Card& card, const Format& format)
{
    return format.allowedSets.isEmpty() || format.allowedSets.contains(card.set, Qt::CaseInsensitive);
}

bool countsTowardsSize(const Card& card, const Format& format)
{
    return !card.isLocation() && (card.kind != Kind::Leader || format.leaderCounts);
}

/// One pass over a deck gathers what every rule needs; the words come only when asked for.
class DeckJudge {
    Q_DECLARE_TR_FUNCTIONS(DeckJudge)

public:
    DeckJudge(const Deck& deck, const Catalogue& catalogue, const Format& format)
        : m_catalogue(catalogue), m_format(format), m_race(raceOf(deck, catalogue))
    {
        for (const DeckLine& line : deck.lines) {
            if (const Card* card = catalogue.find(line.code))
                tally(*card, line);
            else
                m_unknown << line;
        }
    }

    bool isLegal() const
    {
        return m_size >= m_format.minimumCards && m_strangers.isEmpty() && copiesIn(m_leaders) == 1 &&
               copiesIn(m_locations) == locationsInDeck &&
               std::ranges::all_of(m_bases, [](const DeckLines& bases) { return copiesIn(bases) == 1; }) &&
               m_unknown.isEmpty() && m_overLimit.isEmpty() && m_banned.isEmpty() && m_outOfSets.isEmpty();
    }

    QList<RuleState> rules() const
    {
        QList<RuleState> states{size(), race(), leader(), locations(), bases(), knownCards()};
        if (m_format.copyLimit > 0)
            states << copies();
        if (!m_format.bannedCodes.isEmpty())
            states << banned();
        if (!m_format.allowedSets.isEmpty())
            states << sets();
        return states;
    }

private:
    void tally(const Card& card, const DeckLine& line)
    {
        m_size += countsTowardsSize(card, m_format) ? line.count : 0;
        if (card.race != Race::None && card.race != m_race)
            m_strangers << line;
        if (card.kind == Kind::Leader)
            m_leaders << line;
        if (card.kind == Kind::Location)
            m_locations << line;
        for (std::size_t index = 0; index < allTerrains.size(); ++index) {
            if (card.kind == Kind::BaseLocation && card.terrain.testFlag(allTerrains[index]))
                m_bases[index] << line;
        }
        if (m_format.copyLimit > 0 && line.count > m_format.copyLimit)
            m_overLimit << line;
        if (isBanned(card, m_format))
            m_banned << line;
        if (!isOfAllowedSet(card, m_format))
            m_outOfSets << line;
    }

    QString names(const DeckLines& lines) const
    {
        constexpr qsizetype mostNamed = 8;
        QStringList named;
        for (const DeckLine& line : lines.first(std::min(lines.size(), mostNamed)))
            named << (line.count > 1 ? fill("%1× %2", line.count, nameOf(line, m_catalogue))
                                     : nameOf(line, m_catalogue));
        if (lines.size() > mostNamed)
            named << tr("and %n more", nullptr, int(lines.size() - mostNamed));
        return named.join("; ");
    }

    RuleState size() const
    {
        if (m_size >= m_format.minimumCards)
            return {Rule::Size, {}, fill(tr("%n card(s), at least %1", nullptr, m_size), m_format.minimumCards)};
        return {Rule::Size, "too-few-cards", fill(tr("%1 of %n card(s)", nullptr, m_format.minimumCards), m_size)};
    }

    RuleState race() const
    {
        if (m_strangers.isEmpty())
            return {Rule::Race, {}, m_race == Race::None ? tr("One race") : fill(tr("One race: %1"), nameOf(m_race))};
        QStringList races;
        for (const DeckLine& line : m_strangers)
            races << nameOf(m_catalogue.find(line.code)->race);
        races.removeDuplicates();
        return {Rule::Race, "mixed-races",
                fill(tr("%n %1 card(s) in a %2 deck: %3", nullptr, copiesIn(m_strangers)), races.join(u'/'),
                     nameOf(m_race), names(m_strangers)),
                m_strangers};
    }

    RuleState leader() const
    {
        const int leaders = copiesIn(m_leaders);
        if (leaders == 0)
            return {Rule::Leader, "no-leader", tr("No leader")};
        if (leaders == 1)
            return {Rule::Leader, {}, tr("One leader")};
        return {Rule::Leader, "several-leaders", fill(tr("%1 leaders instead of one: %2"), leaders, names(m_leaders)),
                m_leaders};
    }

    RuleState locations() const
    {
        const int count = copiesIn(m_locations);
        if (count > locationsInDeck) {
            return {Rule::Locations, "location-count",
                    fill(tr("%1 locations instead of %2: %3"), count, locationsInDeck, names(m_locations)),
                    m_locations};
        }
        return {Rule::Locations, count == locationsInDeck ? "" : "location-count",
                fill(tr("%1 of %2 locations"), count, locationsInDeck)};
    }

    RuleState bases() const
    {
        Terrains missing;
        DeckLines doubled;
        for (std::size_t index = 0; index < allTerrains.size(); ++index) {
            missing.setFlag(allTerrains[index], m_bases[index].isEmpty());
            if (copiesIn(m_bases[index]) > 1)
                doubled << m_bases[index];
        }
        QStringList faults;
        if (missing)
            faults << fill(tr("No base location for: %1"), nameOf(missing));
        if (!doubled.isEmpty())
            faults << fill(tr("More than one base location for a terrain: %1"), names(doubled));
        if (faults.isEmpty())
            return {Rule::Bases, {}, tr("Three base locations")};
        return {Rule::Bases, "base-locations", faults.join(". "), doubled};
    }

    RuleState knownCards() const
    {
        if (m_unknown.isEmpty())
            return {Rule::KnownCards, {}, tr("Every card is known")};
        return {
            Rule::KnownCards, "unknown-card",
            fill(tr("%n line(s) fit no card, or more than one: %1", nullptr, int(m_unknown.size())), names(m_unknown)),
            m_unknown};
    }

    RuleState copies() const
    {
        if (m_overLimit.isEmpty())
            return {Rule::Copies, {}, tr("At most %n copies of a card", nullptr, m_format.copyLimit)};
        return {Rule::Copies, "too-many-copies",
                fill(tr("More than %n copies: %1", nullptr, m_format.copyLimit), names(m_overLimit)), m_overLimit};
    }

    RuleState banned() const
    {
        if (m_banned.isEmpty())
            return {Rule::Banned, {}, tr("No banned cards")};
        return {Rule::Banned, "banned-card", fill(tr("Banned in this format: %1"), names(m_banned)), m_banned};
    }

    RuleState sets() const
    {
        if (m_outOfSets.isEmpty())
            return {Rule::Sets, {}, tr("Allowed sets only")};
        return {Rule::Sets, "set-not-allowed",
                fill(tr("From a set that this format does not allow: %1"), names(m_outOfSets)), m_outOfSets};
    }

    const Catalogue& m_catalogue;
    const Format& m_format;
    Race m_race;
    int m_size = 0;
    DeckLines m_strangers;
    DeckLines m_leaders;
    DeckLines m_locations;
    std::array<DeckLines, allTerrains.size()> m_bases;
    DeckLines m_unknown;
    DeckLines m_overLimit;
    DeckLines m_banned;
    DeckLines m_outOfSets;
};

} // namespace

bool Legality::isLegal() const
{
    return std::ranges::all_of(rules, &RuleState::isMet);
}

QList<RuleState> Legality::problems() const
{
    QList<RuleState> unmet = rules;
    unmet.removeIf([](const RuleState& state) { return state.isMet(); });
    return unmet;
}

Legality checkLegality(const Deck& deck, const Catalogue& catalogue, const Format& format)
{
    return {DeckJudge(deck, catalogue, format).rules()};
}

bool isLegal(const Deck& deck, const Catalogue& catalogue, const Format& format)
{
    return DeckJudge(deck, catalogue, format).isLegal();
}

int deckSize(const Deck& deck, const Catalogue& catalogue, const Format& format)
{
    int size = 0;
    for (const DeckLine& line : deck.lines) {
        const Card* card = catalogue.find(line.code);
        size += card && countsTowardsSize(*card, format) ? line.count : 0;
    }
    return size;
}

bool isAllowed(const Card& card, const Format& format)
{
    return !isBanned(card, format) && isOfAllowedSet(card, format);
}

QJsonArray problemsToJson(const Legality& legality)
{
    QJsonArray problems;
    for (const RuleState& problem : legality.problems()) {
        QJsonArray cards;
        for (const DeckLine& line : problem.lines)
            cards << (line.code.isEmpty() ? line.name : line.code);
        problems << QJsonObject{{"id", problem.id}, {"message", problem.message}, {"cards", cards}};
    }
    return problems;
}

} // namespace everzone
