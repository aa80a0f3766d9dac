#include "core/lab/comparison.h"

#include "core/lab/parallel.h"

namespace everzone::lab {

void PairedTally::add(int deckLead, int baselineLead, qint64 number)
{
    deck.add(deckLead);
    baseline.add(baselineLead);
    differences.add(deckLead - baselineLead);
    if (deckLead * baselineLead < 0)
        (deckLead > 0 ? onlyDeckWon : onlyBaselineWon) += {0, number};
}

PairedTally& PairedTally::operator+=(const PairedTally& other)
{
    deck += other.deck;
    baseline += other.baseline;
    differences += other.differences;
    onlyDeckWon += other.onlyDeckWon;
    onlyBaselineWon += other.onlyBaselineWon;
    return *this;
}

PairedTally Comparison::total() const
{
    PairedTally sum;
    for (const PairedTally& table : tables)
        sum += table;
    return sum;
}

QList<Estimate> Comparison::gains() const
{
    QList<Estimate> all;
    for (const PairedTally& table : tables)
        all << table.gain();
    return all;
}

Comparison& Comparison::operator+=(const Comparison& other)
{
    addEach(tables, other.tables);
    return *this;
}

Comparison playComparison(const Series& deck, const Series& baseline, Progress& progress)
{
    const qint64 matches = deck.conditions().matches * deck.tableCount();
    progress.total += matches;
    const Comparison empty{std::vector<PairedTally>(deck.tableCount())};
    return tallyOver(matches, deck.conditions().threads, progress, empty, [&](Comparison& tally, qint64 number) {
        tally.tables[deck.tableOf(number)].add(leadOf(deck.play(number)), leadOf(baseline.play(number)), number);
    });
}

} // namespace everzone::lab
