#include "core/lab/studies/card_effects.h"

#include "core/decks/deck_sections.h"
#include "core/lab/parallel.h"
#include "core/lab/runs/blank.h"
#include "core/lab/runs/tally_list.h"
#include "core/lab/runs/variants.h"
#include "core/lab/studies/whole_match.h"

namespace everzone::lab {
namespace {

constexpr int partForScore = 2;
constexpr int partForDamage = 20;

Deck withoutCard(Deck deck, const DeckEntry& entry)
{
    addCopies(deck.lines, entry.line.code, -entry.line.count);
    if (!entry.card->isLocation())
        addCopies(deck.lines, blankCode(), entry.line.count);
    return deck;
}

} // namespace

Result<QList<CardEffect>> measureCardEffects(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                                             const Conditions& conditions, Progress& progress)
{
    const bool isGoldfish = opponents.isEmpty();
    QList<CardEffect> effects;
    std::vector<Variant> variants{{deck}};
    for (const DeckSection& section : deckSections(deck.lines, catalogue)) {
        if (!section.kind || section.kind == Kind::BaseLocation || (isGoldfish && section.kind == Kind::Location))
            continue;
        for (const DeckEntry& entry : section.entries) {
            effects << CardEffect{entry.card->code, entry.name, entry.line.count, {}};
            variants.push_back({withoutCard(deck, entry)});
        }
    }
    auto series = seriesOfVariants(variants, opponents, withBlankCard(catalogue), conditions);
    RETURN_IF_ERROR(series);
    for (Series& each : *series)
        each.makeGoldfishEndless();

    const auto resultOf = [isGoldfish](const Series& played, qint64 number) {
        return isGoldfish ? wholeMatchDamage(played, number) : leadOf(played.play(number));
    };
    const auto add = [&](TallyList<Sample>& losses, qint64 number) {
        const int whole = resultOf(series->front(), number);
        for (std::size_t card = 0; card < losses.entries.size(); ++card)
            losses.entries[card].add(whole - resultOf((*series)[card + 1], number));
        progress.done += effects.size();
    };
    const qint64 matches = std::max<qint64>(1, conditions.matches / (isGoldfish ? partForDamage : partForScore));
    progress.total += matches * std::ssize(variants);
    const TallyList<Sample> empty{std::vector<Sample>(effects.size())};
    const std::vector<Sample> losses = tallyOver(matches, conditions.threads, progress, empty, add).entries;
    for (qsizetype card = 0; card < effects.size(); ++card)
        effects[card].effect = isGoldfish ? losses[card].mean() : gainOf(losses[card]);
    std::ranges::sort(effects, {}, [](const CardEffect& card) { return std::pair(-card.perCopy().value, card.code); });
    return effects;
}

} // namespace everzone::lab
