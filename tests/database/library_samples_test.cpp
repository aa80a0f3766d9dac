#include "core/base/json.h"
#include "database/event_store.h"
#include "database/match_store.h"
#include "database/version_store.h"
#include "tests/support/library_probe.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonArray>

using namespace everzone;
using namespace everzone::test;

/// Every released schema has a sample with these same contents, and with what is new in it. A sample is never changed.
class LibrarySamplesTest : public QObject {
    Q_OBJECT

    static void verifyCards(Library& library)
    {
        const Catalogue catalogue = *library.catalogue();
        QCOMPARE(catalogue.size(), 19);
        const Card& trooper = *catalogue.find(u"T-N01");
        QCOMPARE(trooper.name, (LocalText{"Fante orbitale", "Orbital Trooper"}));
        QCOMPARE(QList({trooper.resources, trooper.attack, trooper.defence, trooper.range}), QList({2, 3, 2, 1}));
        QCOMPARE(trooper.terrain, Terrain::Land | Terrain::Space);
        QCOMPARE(QImage::fromData(*library.picture(trooper.picture)).size(), QSize(4, 3));
        QCOMPARE(catalogue.sets(), QList<CardSet>({{"Old", true}, {"Test", false}}));
        QCOMPARE(library.setting("default-bases"), "T-B01\nT-B02\nT-B03");
    }

    static void verifyDecks(Library& library)
    {
        QCOMPARE(library.decks()->size(), 1);
        const Deck deck = library.decks()->first();
        QCOMPARE(deck, (Deck{.id = deck.id,
                             .name = "Città",
                             .lines = {{"T-N00", 1}, {"T-N01", 12}, {"T-N02", 3, "Lost card"}, {"", 2, "Typo"}},
                             .maybe = {{"T-X01", 1}},
                             .race = Race::Numan,
                             .format = "Lega del circolo",
                             .tags = {"veloce"},
                             .notes = "Note"}));
        const QList<DeckVersion> versions = *loadVersions(library.connection(), deck.id);
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions.last().name, "First");
        QCOMPARE(versions.last().lines, DeckLines({{"T-N00", 1}}));
        QCOMPARE(*library.formats(),
                 QList<Format>({{"Lega del circolo", 40, false, 10, {"T-N04"}, {"Test"}, 30, true, true}}));
    }

    static void verifyMatchesAndEvents(Library& library)
    {
        MatchStore matches(library.connection());
        QCOMPARE(matches.summaries(10)->size(), 1);
        const auto stored = matches.load(matches.summaries(10)->first().id);
        VERIFY_OK(stored);
        QCOMPARE(std::ssize(stored->match.moves),
                 (*parseJson(contentsOf(dataPath("formats/match-v1.json"))))["moves"].toArray().size());

        const QList<Tournament> events = *loadTournaments(library.connection());
        QCOMPARE(events.size(), 1);
        QCOMPARE(events.first().date, QDate(2027, 3, 14));
        const QList<Registration> lists = *loadRegistrations(library.connection(), events.first().id);
        QCOMPARE(lists.size(), 1);
        QCOMPARE(lists.first().player, "Player 1");
        QCOMPARE(countOf(lists.first().lines, u"T-N01"), 12);
        const events::Player player = loadCompetition(library.connection(), events.first().id)->players.value(0);
        QCOMPARE(player.name, "Player 1");
        QCOMPARE(player.listIds, QList{lists.first().id});
    }

private slots:
    void opensWhole_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("schema 4") << "formats/library-v4.db";
        QTest::newRow("schema 7") << "formats/library-v7.db";
        QTest::newRow("schema 8") << "formats/library-v8.db";
    }

    void opensWhole()
    {
        QFETCH(const QString, sample);
        const QTemporaryDir folder;
        const auto library = openLibrary(writtenFile(folder.filePath("copy.db"), contentsOf(dataPath(sample))));
        verifyCards(*library);
        verifyDecks(*library);
        verifyMatchesAndEvents(*library);
    }

    void keepsWhatSchema7Added()
    {
        using Texts = QMap<QString, QString>;
        const QTemporaryDir folder;
        const auto library =
            openLibrary(writtenFile(folder.filePath("copy.db"), contentsOf(dataPath("formats/library-v7.db"))));
        const Catalogue catalogue = *library->catalogue();
        const Card& card = *catalogue.find(u"T-S01");
        QCOMPARE(card.types, QStringList({"Larva", "Unità minore"}));
        QCOMPARE(QStringList({card.rarity, card.artist, card.notes}),
                 QStringList({"Rara", "Anonimo", "Angolo\npiegato"}));
        QCOMPARE(card.extra, Texts({{"Prezzo", "1,50"}}));
        QCOMPARE(card.printed, Texts({{"attack", "X"}}));
        QVERIFY(card.abilities ==
                QList<Ability>({{.when = engine::When::Enters, .effect = engine::Effect::Draw, .amount = 2}}));
        QVERIFY(catalogue.find(u"T-N01")->wholePicture && !card.wholePicture);
        QCOMPARE(catalogue.findByAnyCode(u"OLD-1"), &card);
    }

    void keepsWhatSchema8Added()
    {
        using events::Score;
        const QTemporaryDir folder;
        const auto library =
            openLibrary(writtenFile(folder.filePath("copy.db"), contentsOf(dataPath("formats/library-v8.db"))));
        const events::Competition competition =
            *loadCompetition(library->connection(), loadTournaments(library->connection())->first().id);
        QCOMPARE(competition.structure, (events::Structure{events::System::Swiss, 1, 2, 40, 1}));
        QCOMPARE(competition.players.mid(1),
                 QList<events::Player>({{2, "Player 2", {}, true, true}, {3, "Player 3", {}, true, false, 1}}));
        QCOMPARE(competition.roundCount(), 2);
        QCOMPARE(competition.rounds[0], (events::Round{false, {{1, 2, 1, Score::Draw}, {2, 3, 0, Score::FirstWins}}}));
        QVERIFY(competition.rounds[1].isCut && competition.rounds[1].clock.isRunning());
        QCOMPARE(competition.mends.value(0).note, "Note");
        QCOMPARE(competition.mends[0].lines.last(),
                 (events::Mend::Line{"T-X01", {"Scudo d'emergenza", "Emergency Shield"}, 0, 1}));
    }
};

EVERZONE_TEST(LibrarySamplesTest)
#include "library_samples_test.moc"
