#include "core/bots/deck_profile.h"
#include "core/lab/advice.h"
#include "core/lab/findings.h"
#include "core/lab/runs/blank.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/ability_decks.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class LabStudiesTest : public QObject {
    Q_OBJECT

    const Catalogue m_plain{plainCards()};
    const Deck m_grunts = plainDeck("Grunts", {{"GRUNT", 50}});
    Progress m_progress;

    static CardEffect effectOf(const QList<CardEffect>& effects, const QString& code)
    {
        return *std::ranges::find(effects, code, &CardEffect::code);
    }

private slots:
    void aWholeMatchGoesOnAfterTheKill()
    {
        const WholeMatchTally tally = playWholeMatches(m_grunts, m_plain, {.matches = 20}, m_progress)->tally;
        // Six battles of two turns, each with three grunts.
        QCOMPARE(tally.damageByTurn.size(), 12U);
        QCOMPARE(tally.damageByTurn.back().mean().value, 9.0);
        QCOMPARE(tally.damageSoFar[4].mean().value, 45.0);
        QCOMPARE(tally.damage.mean().value, 108.0);
        QCOMPARE(tally.mulligans, std::vector<qint64>{120});
    }

    void aWholeMatchCountsWhatAbilitiesTake()
    {
        std::vector<Card> cards = plainCards();
        std::ranges::find(cards, "FIELD", &Card::code)->abilities =
            abilitiesOf("{'when':'battle-start','do':'points','who':'enemy','amount':-2}");
        const WholeMatchTally tally = playWholeMatches(m_grunts, Catalogue(cards), {.matches = 10}, m_progress)->tally;
        QCOMPARE(tally.damage.mean().value, 108.0 + 3 * 2);
        QCOMPARE(tally.damageByTurn[1].mean().value, 9.0);
    }

    void aWholeMatchShowsDeadCardsAndMulligans()
    {
        const Deck divers = plainDeck("Divers", {{"DIVER", 45}, {"ACE", 5}});
        const Findings findings =
            *playStudy({StudyKind::Goldfish, divers, {}, {}, {.matches = 30}}, m_plain, m_progress);
        const std::vector<Card>& cards = findings.series.table(0).cards;
        const auto& [tally, use] = *findings.wholeMatches;
        const CardTally& diver = use.cards[std::ranges::find(cards, "DIVER", &Card::code) - cards.begin()];
        QCOMPARE(use.battles, 180);
        QVERIFY(diver.useless > diver.held * 3 / 4 && diver.useless < diver.held);
        QVERIFY(tally.mulligans.size() > 1 && tally.mulligans[0] < 180);
    }

    void aCardsEffectIsWhatTheDeckLosesWithoutIt()
    {
        const Deck deck = plainDeck("Mixed", {{"GRUNT", 40}, {"ACE", 6}, {"DUD", 4}});
        const auto effectsOn = [&](int threads) {
            return *measureCardEffects(deck, {m_grunts}, m_plain, {.matches = 400, .threads = threads}, m_progress);
        };
        const QList<CardEffect> effects = effectsOn(1);
        QCOMPARE(effects.size(), 5);
        QCOMPARE(verdictOn(effectOf(effects, "ACE").effect), Verdict::Better);
        QVERIFY(effectOf(effects, "ACE").perCopy().value > effectOf(effects, "GRUNT").perCopy().value);
        QCOMPARE(verdictOn(effectOf(effects, "DUD").effect), Verdict::TooClose);
        QVERIFY(effects == effectsOn(3));
    }

    void aBlankDoesNotMisleadTheBot()
    {
        const Deck deck = afterSwap(m_grunts, {"GRUNT", blankCode(), 4});
        const engine::Setup setup = *setupOf(Series::make({Seating{deck}}, withBlankCard(m_plain), {})->table(0));
        for (const engine::Location& location : setup.battles)
            QCOMPARE(bots::DeckProfile(setup.players[0].deck).usualArmy(location, {}).units, 3.0F);
    }

    void againstAGoldfishTheEffectIsOnDamage()
    {
        const QList<CardEffect> effects = *measureCardEffects(m_grunts, {}, m_plain, {.matches = 100}, m_progress);
        QCOMPARE(effects.size(), 2);
        // The leader alone does 1 in each of twelve turns.
        QCOMPARE(effectOf(effects, "GRUNT").effect.value, 108.0 - 12);
        QCOMPARE(effectOf(effects, "CHIEF").effect.value, 0.0);
    }

    void aComparisonTellsSeveralChangesApart()
    {
        Study study{
            StudyKind::Comparison, afterSwap(m_grunts, {"GRUNT", "ACE", 8}), {m_grunts}, m_grunts, {.matches = 100}};
        QVERIFY(!playStudy(study, m_plain, m_progress)->changes);
        study.deck = afterSwap(study.deck, {"GRUNT", "TWIN", 2});
        const QList<ExplainedChange> changes = playStudy(study, m_plain, m_progress)->changes->changes;
        QCOMPARE(changes[0].change.in[0].code, "ACE");
        QCOMPARE(changes[0].worth, Worth::Pays);
        QCOMPARE(changes[1].worth, Worth::TooSmall);
    }

    void progressEndsAtItsTotal()
    {
        for (const StudyKind kind : {StudyKind::Goldfish, StudyKind::Cards}) {
            Progress progress;
            VERIFY_OK(playStudy({kind, m_grunts, {m_grunts}, {}, {.matches = 20}}, m_plain, progress));
            QCOMPARE(progress.done.load(), progress.total.load());
        }
    }

    void adviceGivesItsGainsByOpponent()
    {
        const QList<Deck> opponents{plainDeck("Duds", {{"DUD", 50}}), m_grunts};
        const Advice advice =
            *findAdvice(m_grunts, opponents, m_plain, {.matches = 300, .weights = {1, 2}}, {}, m_progress);
        QVERIFY(!advice.swaps.isEmpty());
        QCOMPARE(advice.gainsByOpponent.size(), advice.swaps.size());
        const QList<Estimate>& gains = advice.gainsByOpponent.first();
        QCOMPARE(gains[0].value, 0.0);
        QCOMPARE(gains[1].count, 200);
        QCOMPARE(advice.swaps[0].gain.value, gains[1].value * 2 / 3);
    }
};

EVERZONE_TEST(LabStudiesTest)

} // namespace everzone::test

#include "lab_studies_test.moc"
