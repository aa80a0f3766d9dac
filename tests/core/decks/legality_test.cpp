#include "core/decks/deck_edits.h"
#include "core/decks/fixes.h"
#include "core/decks/name_finder.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"

#include <QDir>

using namespace everzone;
using namespace everzone::test;

namespace {

QList<RuleState> problemsOf(const Deck& deck, const Format& format = {})
{
    return checkLegality(deck, caseCatalogue(), format).problems();
}

QList<Fix> fixesOf(const Deck& deck, const Format& format = {})
{
    return fixesFor(problemsOf(deck, format).first(), deck, caseCatalogue(), format, defaultBases(caseCatalogue(), {}));
}

} // namespace

class LegalityTest : public QObject {
    Q_OBJECT

private slots:
    void givesEveryRuleItsState()
    {
        const Legality legality = checkLegality(caseDeck("only-49"), caseCatalogue());
        QCOMPARE(legality.rules.size(), 6);
        QCOMPARE(legality.rules[0].message, "49 of 50 cards");
        QCOMPARE(legality.rules[1].message, "One race: Numan");
        QCOMPARE(legality.problems().size(), 1);
    }

    void leadsToTheCardsAtFault()
    {
        Deck deck = caseDeck("legal-exactly-50");
        addCopies(deck.lines, "T-S01", 2);
        const RuleState problem = problemsOf(deck).first();
        QCOMPARE(problem.message, "2 Slurr cards in a Numan deck: 2× Ravenous Larva");
        QCOMPARE(textOf(problem.lines), "2 T-S01");
    }

    void leavesMaybesAndUnknownLinesOutOfTheCount()
    {
        Deck deck = caseDeck("only-49");
        deck.maybe = {{"T-S01", 5}};
        deck.lines << DeckLine{{}, 5, "Nobody"};
        QCOMPARE(deckSize(deck, caseCatalogue()), 49);
        QCOMPARE(problemsOf(deck).size(), 2);
    }

    void appliesAFormatsRules()
    {
        const Deck deck = caseDeck("legal-exactly-50");
        const auto only = [&](const Format& format) {
            const QList<RuleState> problems = problemsOf(deck, format);
            const bool agrees = isLegal(deck, caseCatalogue(), format) == problems.isEmpty();
            return problems.size() == 1 && agrees ? problems[0].id + ' ' + textOf(problems[0].lines) : QString();
        };
        QCOMPARE(only({.leaderCounts = false}), "too-few-cards ");
        QCOMPARE(only({.copyLimit = 10}), "too-many-copies 12 T-N01");
        QCOMPARE(only({.bannedCodes = {"t-n04"}}), "banned-card 10 T-N04");
        QVERIFY(only({.allowedSets = {"Other"}}).startsWith("set-not-allowed"));
        QVERIFY(isLegal(deck, caseCatalogue(), {.minimumCards = 49, .leaderCounts = false, .allowedSets = {"Test"}}));
    }

    void theQuickVerdictAgrees()
    {
        for (const QFileInfo& file : QDir(dataPath("decks")).entryInfoList({"*.txt"})) {
            const Deck deck = caseDeck(file.baseName());
            QCOMPARE(isLegal(deck, caseCatalogue()), problemsOf(deck).isEmpty());
        }
    }

    void eachFixSolvesItsProblem()
    {
        for (const char* name :
             {"one-uthron-unit", "two-leaders", "one-leader-twice", "four-locations", "no-base-sea", "misspelt-card"}) {
            const QList<Fix> fixes = fixesOf(caseDeck(name));
            QVERIFY2(!fixes.isEmpty(), name);
            for (const Fix& fix : fixes)
                QVERIFY2(isLegal(fix.deck, caseCatalogue()), qPrintable(fix.text));
        }
        const Format limited{.minimumCards = 40, .copyLimit = 10};
        QCOMPARE(countOf(fixesOf(caseDeck("legal-exactly-50"), limited).first().deck.lines, u"T-N01"), 10);
    }

    void offersTheCardThatAnUnknownLineMeant()
    {
        const Deck deck = caseDeck("misspelt-card");
        const NameFinder finder(caseCatalogue());
        const Fix fix = fixesForUnknown(deck.lines.last(), deck, finder).first();
        QCOMPARE(fix.text, "Use Orbital Trooper [T-N01]");
        QCOMPARE(countOf(fix.deck.lines, u"T-N01"), 14);
        QCOMPARE(finder.closest("Vega").front()->code, "T-N00");
        QVERIFY(finder.closest("Nothing like it").empty());
    }

    void choosesTheDefaultBases()
    {
        std::vector<Card> cards;
        for (const char* set : {"A", "B", "C"})
            cards.push_back({.code = set, .kind = Kind::BaseLocation, .terrain = Terrain::Sea, .set = set});
        const Catalogue catalogue(cards, {{"A", true}});
        QCOMPARE(defaultBases(catalogue, {}).at(0)->code, "B");
        QCOMPARE(defaultBases(catalogue, "gone\nC").at(0)->code, "C");
        QCOMPARE(defaultBases(catalogue, "C", {.bannedCodes = {"C"}}).at(0)->code, "B");
    }
};

EVERZONE_TEST(LegalityTest)
#include "legality_test.moc"
