#include "core/exchange/matches/match_file.h"
#include "core/match/narration.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

namespace everzone::test {
namespace {

using engine::Action;

/// Ada and Bea each deploy all they have and send their first card into one clash.
Match clashOf(const std::vector<int>& ada, const std::vector<int>& bea)
{
    Match match = smallMatch({{ada}, {bea}});
    for (const Action action : {Action::Keep, Action::Deploy, Action::Activate, Action::Support}) {
        for (const int seat : {0, 1}) {
            engine::Move move{seat, action};
            if (action == Action::Deploy)
                move.cards = replay(match)->state.player(seat).hand;
            else if (action == Action::Activate && !match.players[seat].deck.empty())
                move.cards = engine::SlotSet::of(1);
            match.moves.push_back(move);
        }
    }
    return match;
}

QStringList told(const Match& match, Viewpoint viewpoint, std::optional<NarratedLine::Kind> kind = {})
{
    QStringList texts;
    for (const NarratedLine& line : *narrate(match, viewpoint)) {
        if (!kind || line.kind == kind)
            texts << line.text;
    }
    return texts;
}

QStringList strikes(const Match& match, int seat)
{
    return told(match, {seat}, NarratedLine::Kind::Strike);
}

} // namespace

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void explainsWhoStrikesFirstAndWhatItDoes()
    {
        const Match match = clashOf({Lancer}, {Wall});
        QCOMPARE(strikes(match, 0),
                 {"Range 7 against 4: you strike first. Attack 12 against defence 9: army destroyed, 3 damage."});
        QCOMPARE(strikes(match, 1),
                 {"Range 7 against 4: Ada strikes first. Attack 12 against defence 9: army destroyed, 3 damage."});
        QCOMPARE(told(match, {1}, NarratedLine::Kind::Loss),
                 QStringList({"You have 17 command points left.", "You lose Wall."}));
    }

    void explainsAnArmyThatHoldsAndStrikesBack()
    {
        QCOMPARE(
            strikes(clashOf({Wall}, {Scout}), 0),
            QStringList({"Range 7 against 4: Bea strikes first. Attack 1 against defence 9: the army holds.",
                         "Range 4 against 7: you strike back. Attack 6 against defence 1: army destroyed, 5 damage."}));
    }

    void explainsEqualRangeAndMissingArmies()
    {
        QVERIFY(strikes(clashOf({Lancer}, {Scout}), 0).first().startsWith("Range 7 against 7: you strike at the same"));
        QCOMPARE(strikes(clashOf({Lancer}, {}), 0),
                 {"No army stands in the way: you strike. Attack 12 against no defence: 12 damage."});
        QCOMPARE(strikes(clashOf({Boat}, {Boat}), 0), {"No unit is active, so nobody strikes."});
    }

    void namesTheTargetWhenThereAreSeveralSeats()
    {
        const auto match = readMatchFile(contentsOf(dataPath("matches/three-players-pick-targets.json")));
        VERIFY_OK(match);
        QVERIFY(strikes(*match, 0).first().contains("you strike Player 2 first"));
        QVERIFY(strikes(*match, 1).first().contains("Player 1 strikes you first"));
        QVERIFY(strikes(*match, 2).first().contains("Player 1 strikes Player 2 first"));
    }

    void keepsHiddenCardsFromWhoeverMayNotSeeThem()
    {
        const Match match = clashOf({Lancer}, {Wall, Boat, Boat});
        QVERIFY(told(match, {1}).contains("You draw Wall, Boat ×2."));
        QVERIFY(told(match, Viewpoint::nothingHidden()).contains("Bea draws Wall, Boat ×2."));
        for (const Viewpoint viewpoint : {Viewpoint{0}, Viewpoint{}}) {
            QVERIFY(told(match, viewpoint).contains("Bea draws 3 cards."));
            QCOMPARE(told(match, viewpoint).filter("Boat"), QStringList());
        }
    }

    void takesNamesAsPlainText()
    {
        Match match = clashOf({Lancer}, {Wall});
        match.cards[Lancer].name.en = "%2 <b>";
        match.players[0].name = "%1 %n";
        QVERIFY(told(match, {1}).contains("%1 %n activates %2 <b>."));
    }

    void speaksTheCurrentLanguage()
    {
        const LanguageScope italian(Language::Italian);
        const Match match = clashOf({Lancer}, {Wall});
        QCOMPARE(told(match, {0}).first(), "Battaglia 1: Campo");
        QCOMPARE(strikes(match, 0),
                 {"Gittata 7 contro 4: colpisci per primo. Attacco 12 contro difesa 9: armata distrutta, 3 danni."});
    }
};

EVERZONE_TEST(NarrationTest)

} // namespace everzone::test

#include "narration_test.moc"
