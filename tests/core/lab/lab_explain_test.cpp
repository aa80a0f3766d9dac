#include "core/decks/deck_difference.h"
#include "core/decks/deck_edits.h"
#include "core/decks/legality.h"
#include "core/lab/explain/explanation_words.h"
#include "core/lab/search/optimise.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/ability_decks.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class LabExplainTest : public QObject {
    Q_OBJECT

    /// Each differs from a plain card in one way, so the reason for its worth is known.
    static Catalogue telling()
    {
        std::vector<Card> cards = plainCards();
        const auto like = [&cards](const char* model, const char* code) -> Card& {
            Card card = *std::ranges::find(cards, model, &Card::code);
            card.code = code;
            card.name = {code, code};
            return cards.emplace_back(card);
        };
        like("GRUNT", "SNIPER").range = 3;
        like("GRUNT", "WALL").defence = 9;
        like("GRUNT", "WALKER").terrain = Terrains(Terrain::Land) | Terrain::Space;
        like("GRUNT", "LEECH").abilities = abilitiesOf("{'when':'enters','do':'points','amount':1}");
        like("FIELD", "ARENA").resources = 12;
        Card& giant = like("GRUNT", "GIANT");
        giant.resources = 12;
        giant.attack = giant.range = 30;
        std::ranges::find(cards, "GRUNT", &Card::code)->owned = 45;
        return Catalogue(cards);
    }

    const Catalogue m_cards = telling();
    const Deck m_grunts = plainDeck("Grunts", {{"GRUNT", 50}});
    Progress m_progress;

    Explanation explained(const Deck& start, const Deck& found, qint64 searchMatches = usualOptimiseMatches / 200,
                          int threads = 0)
    {
        return *explain(start, found, {m_grunts}, m_cards, {.matches = searchMatches, .threads = threads}, m_progress);
    }

    static ExplainedChange changeTo(const Explanation& explanation, const QString& code)
    {
        return *std::ranges::find(explanation.changes, code,
                                  [](const ExplainedChange& each) { return each.change.in.value(0).code; });
    }

private slots:
    void likeReplacesLike()
    {
        const Deck before = plainDeck("A", {{"GRUNT", 40}, {"DIVER", 4}, {"DUD", 6}, {{}, 2, "Typo"}});
        Deck after = plainDeck("B", {{"GRUNT", 40}, {"ACE", 4}, {"GIANT", 6}});
        after = afterSwap(afterSwap(after, {"CHIEF", "HERO"}), {"FIELD", "ARENA"});
        QStringList words;
        for (const DeckChange& change : changesBetween(before, after, m_cards))
            words << describeChange(change, m_cards);
        QCOMPARE(words, (QStringList{"HERO in place of CHIEF", "4 × ACE in place of 4 × DIVER",
                                     "6 × GIANT in place of 6 × DUD", "Without 2 × Typo", "ARENA in place of FIELD"}));
    }

    void theChangesMakeTheWholeDifference()
    {
        for (const Deck& before : starterDecks() + QList<Deck>{{}}) {
            for (const Deck& after : starterDecks()) {
                const QList<DeckChange> changes = changesBetween(before, after, starterCards());
                QVERIFY(std::ranges::count(changes, DeckChange::Part::Army, &DeckChange::part) <= mostArmyChanges);
                Deck forth = before;
                Deck back = after;
                for (const DeckChange& change : changes) {
                    forth = afterChange(forth, change);
                    back = beforeChange(back, change);
                }
                QVERIFY(differenceBetween(forth.lines, after.lines, starterCards()).isEmpty());
                QVERIFY(differenceBetween(back.lines, before.lines, starterCards()).isEmpty());
            }
        }
    }

    void theChangesAreTheSameInEitherLanguage()
    {
        const auto changesIn = [](Language language) {
            const LanguageScope scope(language);
            return changesBetween(starterDecks()[0], starterDecks()[1], starterCards());
        };
        QVERIFY(changesIn(Language::Italian) == changesIn(Language::English));
    }

    void theReasonIsWhatTheCardDoes()
    {
        for (const auto& [code, gauge] :
             {std::pair("SNIPER", Gauge::StrikesFirst), {"WALL", Gauge::Withstands}, {"LEECH", Gauge::AbilityPoints}}) {
            const Explanation explanation = explained(m_grunts, afterSwap(m_grunts, {"GRUNT", code, 10}));
            const ExplainedChange& change = explanation.changes.first();
            QCOMPARE(change.worth, Worth::Pays);
            QVERIFY2(change.reason && change.reason->gauge == gauge,
                     qPrintable(whyChange(change, explanation, m_cards)));
            QCOMPARE(change.alone, explanation.whole);
        }
    }

    void aWeakTerrainIsNamed()
    {
        const Explanation explanation = explained(plainDeck("Walkers", {{"WALKER", 50}}), m_grunts);
        const auto lost = std::ranges::find(explanation.reasons, Gauge::BattlesLost, &Reason::gauge);
        QVERIFY(lost != explanation.reasons.end());
        QCOMPARE(describeReason(*lost, {}), "You lose fewer battles at sea: 0% instead of 100%.");
        QCOMPARE(explanation.changes.first().reason->terrain, Terrain::Sea);
    }

    void aGainAgainstOneOpponentShowsThere()
    {
        const QList<Deck> opponents{plainDeck("Duds", {{"DUD", 50}}), m_grunts};
        const Conditions conditions{.matches = usualOptimiseMatches / 250, .weights = {3, 1}};
        const Deck found = afterSwap(m_grunts, {"GRUNT", "SNIPER", 20});
        const ScoreEffect effect =
            explain(m_grunts, found, opponents, m_cards, conditions, m_progress)->changes[0].effect();
        QCOMPARE(effect.byOpponent[0].value, 0.0);
        QCOMPARE(effect.byOpponent[0].count, 3 * effect.byOpponent[1].count);
        QVERIFY(effect.byOpponent[1].low > 0.3);
        QCOMPARE(effect.gain.value, effect.byOpponent[1].value / 4);
    }

    void isHonestAboutChangesThatDontPay()
    {
        const Deck start = plainDeck("Start", {{"GRUNT", 44}, {"ACE", 3}, {"DUD", 3}});
        const Explanation same = explained(start, afterSwap(start, {"GRUNT", "TWIN", 4}));
        QCOMPARE(same.changes[0].worth, Worth::TooSmall);
        QCOMPARE(same.changes[0].effect().gain.value, 0.0);
        QCOMPARE(whyChange(same.changes[0], same, m_cards),
                 "Its effect on the new deck's score is too small to measure.");

        const Explanation worse = explained(start, afterSwap(start, {"ACE", "DUD", 3}));
        QCOMPARE(worse.changes[0].worth, Worth::Costs);
        QVERIFY(!worse.changes[0].reason);
    }

    void findsTheChangeThatAnotherNeeds()
    {
        Deck found = afterSwap(afterSwap(m_grunts, {"GRUNT", "GIANT", 10}), {"FIELD", "ARENA", 3});
        found = afterSwap(found, {"GRUNT", "TWIN", 2});
        const Explanation explanation = explained(m_grunts, found, usualOptimiseMatches / 80);
        const ExplainedChange giant = changeTo(explanation, "GIANT");
        QCOMPARE(giant.worth, Worth::OnlyTogether);
        QVERIFY(giant.alone.gain.low <= 0 && giant.together.gain.low > 0.2);
        QVERIFY(whyChange(giant, explanation, m_cards).startsWith("It pays together with 3 × ARENA,"));
        QCOMPARE(explanation.changes[changeTo(explanation, "ARENA").partner].change, giant.change);
    }

    void explainsFromAnEmptyOrBrokenStart()
    {
        const Deck found = plainDeck("Found", {{"ACE", 40}, {"DUD", 10}});
        for (const Deck& start : {Deck(), Deck{.lines = {{"HERO", 2}, {"DUD", 1}, {{}, 3, "Typo"}}}}) {
            const Explanation explanation = explained(start, found);
            QVERIFY(explanation.startScores.isEmpty() && explanation.scores[0].low > 0.8);
            const ExplainedChange& aces = explanation.changes.first();
            QCOMPARE(aces.change.in[0].code, "ACE");
            QVERIFY(aces.worth == Worth::Pays && aces.alone.gain.count == 0 && aces.effect().gain.low > 0.8);
            QCOMPARE(changeTo(explanation, "DUD").worth, Worth::TooSmall);
        }
        QCOMPARE(explain({}, found, {}, m_cards, {}, m_progress).error().id, "no-opponent");
    }

    void oneSeedGivesOneExplanationOnAnyThreads()
    {
        const Deck found = afterSwap(afterSwap(m_grunts, {"GRUNT", "LEECH", 4}), {"CHIEF", "HERO"});
        QVERIFY(explained(m_grunts, found, 500, 1) == explained(m_grunts, found, 500, 5));
    }

    void countsTheCopiesToGet()
    {
        const Deck deck{.lines = {{"GRUNT", 48}, {"ACE", 2}}};
        QCOMPARE(copiesMissing(copiesToGet(deck, m_cards)), 5);
        QVERIFY(copiesToGet({.lines = {{"GRUNT", 45}}}, m_cards).isEmpty());
    }

    void judgesTheStrongBotsGain()
    {
        const auto gain = [](double value, double margin) {
            return Estimate{value, value - margin, value + margin, 100};
        };
        const Estimate standard = gain(0.3, 0.01);
        QCOMPARE(strongVerdictOn(gain(0.25, 0.1), standard), StrongVerdict::Holds);
        QCOMPARE(strongVerdictOn(gain(0.08, 0.05), standard), StrongVerdict::Shrinks);
        QCOMPARE(strongVerdictOn(gain(0.02, 0.1), standard), StrongVerdict::Fails);
        QCOMPARE(strongVerdictOn(gain(0.15, 0.2), standard), StrongVerdict::TooClose);
        QCOMPARE(strongVerdictOn(gain(0.15, 0.1), gain(0.01, 0.02)), StrongVerdict::NoGain);
    }

    void aTrueGainHoldsWithTheStrongBot()
    {
        const Deck duds = plainDeck("Duds", {{"DUD", 50}});
        const Deck aces = plainDeck("Aces", {{"ACE", 50}});
        const auto check = [&](const Deck& start, const Deck& found, int threads) {
            return *checkWithStrongBot(start, found, {m_grunts}, m_cards,
                                       {.matches = usualOptimiseMatches / 70, .threads = threads}, m_progress);
        };
        const StrongCheck gained = check(duds, aces, 1);
        QCOMPARE(gained.verdict, StrongVerdict::Holds);
        QVERIFY(gained.matchesPlayed > 0 && gained == check(duds, aces, 3));
        QVERIFY(describeStrongCheck(check({}, aces, 0)).startsWith("The deck wins with the strong bot too"));
        QCOMPARE(check(aces, aces, 0).verdict, StrongVerdict::NoGain);
    }

    void theFreeReplyIgnoresTheUsualLimit()
    {
        const Catalogue plain(plainCards());
        const auto reply = findFreeReply(m_grunts, plain, {.matches = 8000, .weights = {2, 1}}, m_progress);
        VERIFY_OK(reply);
        QVERIFY(isLegal(reply->reply, plain));
        QVERIFY(countOf(reply->reply.lines, u"ACE") > SwapLimits::usualCopies);
        QVERIFY(reply->score.high < 0.25 && reply->score.low <= reply->score.value);
    }

    void statesTheCopyLimit()
    {
        QCOMPARE(describeCopyLimit({}, {}), "At most 4 copies of a card. The format has no limit.");
        QCOMPARE(describeCopyLimit({.copies = 1}, {.copyLimit = 3}), "At most 1 copy of a card. The format allows 3.");
        QCOMPARE(describeCopyLimit({.copies = SwapLimits::anyCopies}, {.copyLimit = 3}), "At most 3 copies of a card.");
        QCOMPARE(describeCopyLimit({.copies = SwapLimits::anyCopies}, {}), "Any number of copies of a card.");
    }
};

EVERZONE_TEST(LabExplainTest)

} // namespace everzone::test

#include "lab_explain_test.moc"
