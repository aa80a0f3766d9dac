#include "core/lab/explain/explanation.h"

#include "core/decks/legality.h"
#include "core/lab/explain/trial.h"
#include "core/lab/runs/blank.h"

namespace everzone::lab {
namespace {

constexpr Budget explanationBudget{180'000, 42'000};
/// The search for partners plays this part of that again, for at most so many changes.
constexpr int partnersPart = 3;
constexpr int mostPartnersSought = 2;
constexpr int mostWholeReasons = 3;

ScoreEffect effectIn(const Comparison& scores)
{
    return {scores.total().gain(), scores.gains()};
}

Worth worthOf(const ExplainedChange& change, int changes)
{
    if (verdictOn(change.together.gain, changes) == Verdict::Worse)
        return Worth::Costs;
    if (verdictOn(change.alone.gain) == Verdict::Better)
        return Worth::Pays;
    if (verdictOn(change.together.gain) != Verdict::Better)
        return Worth::TooSmall;
    return change.alone.gain.count > 0 ? Worth::OnlyTogether : Worth::Pays;
}

/// The clearest, unless two earlier changes have already told it and this one has another to tell.
Reason freshestOf(const QList<Reason>& reasons, const QList<ExplainedChange>& earlier)
{
    const auto fresh = std::ranges::find_if(reasons, [&earlier](const Reason& reason) {
        return std::ranges::count_if(earlier, [&reason](const ExplainedChange& change) {
                   return change.reason && change.reason->gauge == reason.gauge &&
                          change.reason->terrain == reason.terrain;
               }) < 2;
    });
    return fresh == reasons.end() ? reasons.first() : *fresh;
}

class Explainer {
public:
    Explainer(const Deck& start, const Deck& found, const QList<Deck>& opponents, const Catalogue& catalogue,
              const Conditions& conditions, Progress& progress)
        : m_start(start),
          m_found(found),
          m_opponents(opponents),
          m_catalogue(withBlankCard(catalogue)),
          m_conditions(conditions),
          m_progress(progress),
          m_isStartLegal(isLegal(start, catalogue, conditions.format)),
          m_matches(explanationBudget.after(conditions, opponents + QList{start, found}, catalogue))
    {
    }

    Status measureChanges(Explanation& explanation) const
    {
        const QList<DeckChange> changes = changesBetween(m_start, m_found, m_catalogue);
        Trial trial;
        const std::size_t found = trial.addDeck(m_found);
        const std::size_t start = m_isStartLegal ? trial.addDeck(m_start) : found;
        const std::size_t whole = trial.addPair(found, start);
        QList<std::pair<std::size_t, std::size_t>> pairs;
        for (const DeckChange& change : changes) {
            const std::size_t together = trial.addPair(found, trial.addDeck(without(change)));
            pairs.emplace_back(together,
                               m_isStartLegal ? trial.addPair(trial.addDeck(with({change}), start), start) : 0);
        }
        RETURN_IF_ERROR(trial.play(m_matches, m_opponents, m_catalogue, freshConditions(m_conditions, 0), m_progress));

        explanation.matchesPlayed = trial.matchesPlayed();
        addWhole(explanation, trial, whole);
        std::vector<std::pair<ExplainedChange, QList<Reason>>> measured;
        for (qsizetype index = 0; index < changes.size(); ++index) {
            const auto [together, alone] = pairs[index];
            ExplainedChange change{changes[index], m_isStartLegal ? effectIn(trial.scores(alone)) : ScoreEffect(),
                                   effectIn(trial.scores(together))};
            change.worth = worthOf(change, static_cast<int>(changes.size()));
            measured.emplace_back(change, trial.reasons(change.restsOnAlone() ? alone : together));
        }
        std::ranges::stable_sort(measured, std::greater(),
                                 [](const auto& each) { return each.first.effect().gain.value; });
        for (auto& [change, reasons] : measured) {
            if (!reasons.isEmpty() && change.worth != Worth::Costs)
                change.reason = freshestOf(reasons, explanation.changes);
            explanation.changes << change;
        }
        return {};
    }

    /// Tries a change that pays only among the others with each of them in turn.
    Status findPartners(Explanation& explanation) const
    {
        QList<ExplainedChange>& changes = explanation.changes;
        QList<int> needy;
        for (int index = 0; index < changes.size() && needy.size() < mostPartnersSought; ++index) {
            if (changes[index].worth == Worth::OnlyTogether)
                needy << index;
        }
        if (needy.isEmpty())
            return {};

        Trial trial;
        trial.addDeck(m_start);
        QList<std::pair<int, int>> tried;
        for (int partner = 0; partner < changes.size(); ++partner) {
            const std::size_t baseline = trial.addDeck(with({changes[partner].change}));
            for (const int index : std::as_const(needy)) {
                if (index == partner)
                    continue;
                trial.addPair(trial.addDeck(with({changes[partner].change, changes[index].change}), baseline),
                              baseline);
                tried.emplace_back(index, partner);
            }
        }
        RETURN_IF_ERROR(trial.play(m_matches / partnersPart, m_opponents, m_catalogue, freshConditions(m_conditions, 1),
                                   m_progress));
        explanation.matchesPlayed += trial.matchesPlayed();

        QList<double> best(changes.size());
        for (qsizetype pair = 0; pair < tried.size(); ++pair) {
            const auto [index, partner] = tried[pair];
            const Estimate gain = trial.scores(pair).total().gain();
            const Estimate surplus = differenceOf(gain, changes[index].alone.gain);
            const int tries = static_cast<int>(changes.size());
            if (gain.value > best[index] && verdictOn(gain, tries) == Verdict::Better &&
                verdictOn(surplus) == Verdict::Better) {
                best[index] = gain.value;
                changes[index].partner = partner;
            }
        }
        return {};
    }

private:
    void addWhole(Explanation& explanation, const Trial& trial, std::size_t pair) const
    {
        for (const PairedTally& table : trial.scores(pair).tables) {
            explanation.scores << table.deck.estimate();
            if (m_isStartLegal)
                explanation.startScores << table.baseline.estimate();
        }
        if (m_isStartLegal) {
            explanation.whole = effectIn(trial.scores(pair));
            explanation.reasons = trial.reasons(pair).mid(0, mostWholeReasons);
        }
    }

    Deck with(const QList<DeckChange>& changes) const
    {
        Deck deck = m_start;
        for (const DeckChange& change : changes)
            deck = afterChange(std::move(deck), change);
        return padded(std::move(deck));
    }

    /// Cards that the engine would refuse, such as a second leader, stay out.
    Deck without(const DeckChange& change) const
    {
        Deck deck = padded(beforeChange(m_found, change));
        if (Series::make({Seating{deck}}, m_catalogue, m_conditions))
            return deck;
        return padded(beforeChange(m_found, {change.part, {}, change.in}));
    }

    /// A deck that is short of cards draws its best ones more often, which is no fair measure.
    Deck padded(Deck deck) const
    {
        deck.lines.removeIf([this](const DeckLine& line) { return !m_catalogue.find(line.code); });
        const Format& format = m_conditions.format;
        const int wanted = std::min(format.minimumCards, deckSize(m_found, m_catalogue, format));
        addCopies(deck.lines, blankCode(), std::max(0, wanted - deckSize(deck, m_catalogue, format)));
        return deck;
    }

    const Deck& m_start;
    const Deck& m_found;
    const QList<Deck>& m_opponents;
    Catalogue m_catalogue;
    const Conditions& m_conditions;
    Progress& m_progress;
    bool m_isStartLegal;
    qint64 m_matches;
};

} // namespace

Result<Explanation> explain(const Deck& start, const Deck& found, const QList<Deck>& opponents,
                            const Catalogue& catalogue, const Conditions& conditions, Progress& progress)
{
    const Explainer explainer(start, found, opponents, catalogue, conditions, progress);
    Explanation explanation;
    for (const Deck& opponent : opponents)
        explanation.opponents << opponent.name;
    RETURN_IF_ERROR(explainer.measureChanges(explanation));
    RETURN_IF_ERROR(explainer.findPartners(explanation));
    return explanation;
}

} // namespace everzone::lab
