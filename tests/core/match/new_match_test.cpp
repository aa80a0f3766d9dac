#include "core/bots/play_match.h"
#include "core/match/match_words.h"
#include "core/match/new_match.h"
#include "tests/support/test.h"

using namespace everzone;

namespace {

Catalogue smallCatalogue()
{
    const auto card = [](const QString& code, Kind kind, Terrain terrain = Terrain::Land) {
        return Card{.code = code,
                    .name = {{}, code},
                    .kind = kind,
                    .terrain = terrain,
                    .resources = 2,
                    .attack = 3,
                    .turns = 2};
    };
    std::vector cards{card("Unit", Kind::Unit),         card("Witch %1", Kind::Unit),
                      card("Boss", Kind::Leader),       card("Chief", Kind::Leader),
                      card("Field", Kind::Location),    card("Land", Kind::BaseLocation),
                      card("Moor", Kind::BaseLocation), card("Sea", Kind::BaseLocation, Terrain::Sea)};
    cards[1].text.en = "Flies.";
    return Catalogue(cards);
}

Seat seatWith(const DeckLines& lines, std::optional<int> side = {})
{
    return {Deck{.name = "Mine", .lines = lines}, {}, side};
}

Result<Match> matchOf(const std::vector<Seat>& seats, const Format& format = {})
{
    return newMatch(seats, smallCatalogue(), format, 1);
}

QStringList codesOf(const Match& match, const std::vector<int>& ids)
{
    QStringList codes;
    for (const int id : ids)
        codes << match.cards[id].code;
    return codes;
}

} // namespace

class NewMatchTest : public QObject {
    Q_OBJECT

private slots:
    void unknownLinesAreSkippedAndTheOrderOfLinesDoesNotMatter()
    {
        const auto match =
            matchOf({seatWith({{"Unit", 2}, {"", 3, "Typo"}, {"Gone", 1}, {"Boss", 1}}), Seat::goldfish()});
        VERIFY_OK(match);
        QCOMPARE(codesOf(*match, match->players[0].deck), QStringList({"Boss", "Unit", "Unit"}));
        QVERIFY(*match == *matchOf({seatWith({{"Boss", 1}, {"unit", 2}}), Seat::goldfish()}));
        QCOMPARE(playerName(*match, 1), "Goldfish");
    }

    void theBattleDeckHasEveryLocationAndOneSetOfBases()
    {
        const auto battles = [](const DeckLines& one, const DeckLines& other) {
            const Match match = *matchOf({seatWith(one), seatWith(other)});
            return codesOf(match, match.battles).join(' ');
        };
        QCOMPARE(battles({{"Field", 2}, {"Moor", 2}}, {{"Field", 1}, {"Land", 1}, {"Sea", 1}}),
                 "Field Field Field Moor");
        QCOMPARE(battles({}, {{"Sea", 1}}), "Sea");
        QCOMPARE(battles({{"Field", 1}}, {}), "Field");
        QCOMPARE(battles({}, {}), "Land Sea");
        QCOMPARE(newMatch({Seat(), Seat()}, Catalogue(), {}, 1).error().id, "match-no-battles");
    }

    void sidesAreRenumberedAndTheFormatSetsTheRules()
    {
        const auto match = matchOf({seatWith({}, 5), seatWith({}), seatWith({}, 0), seatWith({}, 5)},
                                   {.commandPoints = 30, .keepHand = true});
        VERIFY_OK(match);
        const engine::Setup setup = *setupOf(*match);
        QList<int> sides;
        for (const engine::PlayerSetup& player : setup.players)
            sides << player.side;
        QCOMPARE(sides, QList<int>({0, 1, 2, 0}));
        QCOMPARE(setup.commandPoints, 30);
        QVERIFY(setup.options.keepHand && !setup.options.rangeHighest);
    }

    void whatCannotBePlayedIsRefusedInPlainWords()
    {
        QCOMPARE(matchOf({seatWith({{"Boss", 1}, {"Chief", 1}}), Seat::goldfish()}).error().text(),
                 "Mine: This deck has 2 leaders (Boss, Chief). Keep just one to play it.");
        QCOMPARE(matchOf({seatWith({{"Boss", 2}}), Seat::goldfish()}).error().id, "several-leaders");
        QCOMPARE(matchOf({seatWith({{"Unit", 257}}), Seat::goldfish()}).error().id, "match-deck-too-large");
        QCOMPARE(matchOf({seatWith({{"Field", 129}}), Seat::goldfish()}).error().id, "match-too-many-battles");
        QCOMPARE(matchOf({seatWith({}, 1), seatWith({}, 1)}).error().id, "match-sides");
        QCOMPARE(matchOf({Seat()}).error().id, "match-players");
        QCOMPARE(matchOf(std::vector<Seat>(7)).error().id, "match-players");
    }

    void theLargestMatchPlaysAndReplays()
    {
        auto match = matchOf({seatWith({{"Unit", 255}, {"Boss", 1}, {"Field", 128}}), seatWith({{"Unit", 256}})});
        VERIFY_OK(match);
        const auto outcome =
            bots::playMatch(*setupOf(*match), *match->seed, std::array{bots::BotKind::Random, bots::BotKind::Standard},
                            nullptr, &match->moves);
        const auto position = replay(*match);
        VERIFY_OK(position);
        QVERIFY(position->state.isOver() && position->state.winner() == outcome.winner);
        QVERIFY(!replay(*match, nullptr, outcome.moves - 1)->state.isOver());
    }

    void cardsWithAbilityTextAreNamed()
    {
        QCOMPARE(ignoredTextNotice(*matchOf({seatWith({{"Unit", 1}}), Seat::goldfish()})), "");
        QVERIFY(ignoredTextNotice(*matchOf({seatWith({{"Witch %1", 3}}), Seat::goldfish()})).endsWith(": Witch %1."));
    }

    void aRefusalNamesTheCardAndTheMove()
    {
        Match match = *matchOf({seatWith({{"Witch %1", 1}}), Seat::goldfish()});
        using engine::Action;
        match.moves = {{0, Action::Keep},
                       {1, Action::Keep},
                       {0, Action::Deploy},
                       {1, Action::Deploy},
                       {0, Action::Activate, engine::SlotSet::of(1)}};
        QCOMPARE(replay(match).error().text(),
                 "move 5: “Witch %1” was not deployed, and only units on the table can be activated.");
    }
};

EVERZONE_TEST(NewMatchTest)
#include "new_match_test.moc"
