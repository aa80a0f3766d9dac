#include "app/gui/table/screen/review_table.h"
#include "app/gui/table/start/deck_tiles.h"
#include "core/base/fill.h"
#include "core/exchange/matches/match_file.h"
#include "tests/gui/table/table_driver.h"
#include "tests/support/test.h"

namespace everzone::test {
namespace {

/// Saves the match on the table, and has both the command line and the table itself replay the file.
void verifySavedFileReplays(TableDriver& table)
{
    const Position played = *replay(table.match());
    const QString path = table.scratch().file("match.json");
    chooseFileInNextDialog(path);
    table.trigger("saveMatchFile");

    const CliRun replayed = table.scratch().run({"replay", path, "--json"});
    QCOMPARE(replayed.status, 0);
    QCOMPARE(replayed.json().toObject(), positionToJson(played.state));

    table.click("leaveTable");
    chooseFileInNextDialog(path);
    table.click("openMatchFileButton");
    table.click("lastStop");
    QCOMPARE(positionToJson(find<ReviewTable>(table.window(), "reviewTable")->current()->soFar().state()),
             positionToJson(played.state));
    const QString points = fill("\n%1 command point", played.state.commandPoints(played.state.sideOf(1)));
    QTRY_VERIFY(findWidget(table.window(), "plate.1")->accessibleDescription().contains(points));
    table.click("leaveTable");
}

} // namespace

class WholeMatchTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickStartsAGoldfishMatchThatIsPlayedByClicking()
    {
        TableDriver table;
        auto* tiles = find<DeckTiles>(table.window(), "playDecks");
        const QModelIndex tile = tiles->model()->index(1, 0);
        QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {},
                          tiles->buttonArea(tile, DeckTiles::Button::Goldfish).center());
        const Deck deck = table.workspace().decks().crbegin()[1];
        QCOMPARE(table.match().players[0].name, deck.name);
        QCOMPARE(table.cardsOf(0).size(), 11);

        table.playToTheEnd();
        QCOMPARE(findWidget(table.window(), "headline")->accessibleName(), "Victory");
        const int turns = replay(table.match())->state.turnsPlayed();
        QCOMPARE(table.store().results()->value(deck.id), (DeckResults{0, 0, 0, 1, turns}));
        verifySavedFileReplays(table);
        QVERIFY(tiles->item(1)->data(Qt::AccessibleDescriptionRole).toString().contains("1 goldfish match"));
    }

    void aMatchAgainstABotIsPlayedByClicking()
    {
        TableDriver table;
        table.setUp({{"deck1", 3}}, "2024");
        QCOMPARE(table.match().seed, 2024);
        QCOMPARE(table.match().players[1].bot, bots::BotKind::Standard);

        table.playToTheEnd();
        QVERIFY(table.log().contains(QRegularExpression("Range \\d+ against \\d+: .* Attack \\d+ against defence")));
        const std::optional<int> winner = replay(table.match())->state.winner();
        const DeckResults expected{winner == 0 ? 1 : 0, winner ? 0 : 1, winner == 1 ? 1 : 0};
        const QHash<qint64, DeckResults> results = *table.store().results();
        QCOMPARE(results.size(), 1);
        QCOMPARE(results.value(table.workspace().decks().last().id), expected);
        verifySavedFileReplays(table);
    }

    void sixSeatsFitTheWindowAndAreFoughtToTheEnd()
    {
        TableDriver table;
        table.trigger("animateTable");
        table.setUp({{"seatCount", 4}, {"commandPoints", 0}, {"side3", 0}, {"player5", 4}}, "7");
        QCOMPARE(table.match().players[3].side, 0);
        for (int step = 0; step < 25 && !table.shows("again"); ++step) {
            table.playOneStep();
            const QWidget* felt = findWidget(table.window(), "table");
            for (const QAbstractButton* part : felt->findChildren<QAbstractButton*>())
                QVERIFY2(!part->isVisible() || felt->rect().contains(part->geometry()), qPrintable(part->objectName()));
        }
        QCOMPARE(table.window()->size(), QSize(1280, 720));
        if (!table.shows("again"))
            table.click("playTheRest");
        verifySavedFileReplays(table);
    }
};

EVERZONE_TEST(WholeMatchTest)

} // namespace everzone::test

#include "whole_match_test.moc"
