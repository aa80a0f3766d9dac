#include "core/lab/explain/trial.h"

#include "core/lab/parallel.h"
#include "core/lab/search/optimise.h"
#include "core/lab/study.h"

namespace everzone::lab {

Conditions freshConditions(Conditions search, int check)
{
    search.seed = engine::matchSeed(search.seed, highestSeed - check);
    return search;
}

qint64 Budget::after(const Conditions& search, const QList<Deck>& decks, const Catalogue& catalogue) const
{
    const bool hasAbilities = std::ranges::any_of(decks, [&](const Deck& deck) {
        return std::ranges::any_of(deck.lines, [&](const DeckLine& line) {
            const Card* card = catalogue.find(line.code);
            return card && !card->abilities.isEmpty();
        });
    });
    return (hasAbilities ? withAbilities : plain) * std::min(search.matches, 4 * usualOptimiseMatches) /
           usualOptimiseMatches;
}

std::size_t Trial::addDeck(const Deck& deck, std::size_t model)
{
    m_variants.push_back({deck, model});
    return m_variants.size() - 1;
}

std::size_t Trial::addPair(std::size_t deck, std::size_t baseline)
{
    m_pairs.emplace_back(deck, baseline);
    return m_pairs.size() - 1;
}

Status Trial::play(qint64 matches, const QList<Deck>& opponents, const Catalogue& catalogue,
                   const Conditions& conditions, Progress& progress)
{
    RETURN_IF_ERROR(seriesOf({StudyKind::MatchUps, m_variants.front().deck, opponents, {}, conditions}, catalogue));
    const auto series = seriesOfVariants(m_variants, opponents, catalogue, conditions);
    RETURN_IF_ERROR(series);
    const qint64 decks = std::ssize(*series);
    const qint64 each = std::max<qint64>(1, matches / decks);
    m_played = each * decks;
    progress.total += m_played;

    const auto add = [&](Results& results, qint64 number) {
        std::vector<int> leads(decks);
        for (qint64 deck = 0; deck < decks; ++deck)
            leads[deck] = leadOf(results.decks[deck].play((*series)[deck], number));
        const int table = series->front().tableOf(number);
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair)
            results.pairs[pair].tables[table].add(leads[m_pairs[pair].first], leads[m_pairs[pair].second], number);
        progress.done += decks - 1;
    };
    const Comparison none{std::vector<PairedTally>(opponents.size())};
    const Results empty{std::vector<Gauges>(decks), std::vector(m_pairs.size(), none)};
    m_results = tallyOver(each, conditions.threads, progress, empty, add);
    return {};
}

QList<Reason> Trial::reasons(std::size_t pair) const
{
    return reasonsBetween(m_results.decks[m_pairs[pair].second], m_results.decks[m_pairs[pair].first], scores(pair));
}

Trial::Results& Trial::Results::operator+=(const Results& other)
{
    addEach(decks, other.decks);
    addEach(pairs, other.pairs);
    return *this;
}

} // namespace everzone::lab
