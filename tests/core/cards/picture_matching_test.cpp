#include "core/cards/picture_matching.h"
#include "tests/support/test.h"

using namespace everzone;

class PictureMatchingTest : public QObject {
    Q_OBJECT

    const Catalogue m_catalogue{
        {{.code = "SB-004", .name = {"Fante dell'Alba", "Dawn Trooper"}, .race = Race::Numan, .set = "Scatola base"},
         {.code = "SB-005", .name = {"Fante d'élite", {}}},
         {.code = "SB-006", .name = {"Fante", {}}},
         {.code = "SB-007", .name = {"Settore 9", {}}},
         {.code = "SB-008", .name = {"Drone", {}}},
         {.code = "SB-009", .name = {"Drone", {}}},
         {.code = "SB-010", .name = {"Terra Base", {}}},
         {.code = "EZ-B01", .name = {"Terra Base", {}}, .set = starterSetName.toString()},
         {.code = "12", .name = {"101ª Flottiglia", {}}}}};

private slots:
    void aFileNameTellsItsCard_data()
    {
        QTest::addColumn<QString>("outcome");
        // A card that is only suggested has a question mark.
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"004 - Fante dell'Alba.jpg", "SB-004"},
            {"004Fante_dell_alba.JPG", "SB-004"},
            {"12. Fante dell’Alba.png", "SB-004"},
            {"Fante dell'Alba - Copia (2).jpg", "SB-004"},
            {"Copy of DawnTrooper_front.png", "SB-004"},
            {"Scatola base - 004 - Numan - Fante dell'Alba.jpg", "SB-004"},
            {"Fante dell'Alba (Dawn Trooper) 600dpi.tif", "SB-004"},
            {"Fante%20dell%27Alba.jpg.webp", "SB-004"},
            {"IMG_2041 sb004.heic", "SB-004"},
            {"SB-004 Fante dell'Alba.jpg", "SB-004"},
            {"vecchio nome [SB-004].jpg", "SB-004"},
            {"Fante d'élite (1).jpg", "SB-005"},
            {"Fante d'e\u0301lite copia.jpg", "SB-005"},
            {"fante-d-elite-v2.png", "SB-005"},
            {"Fante 2.jpg", "SB-006"},
            {"07 Settore 9 (1).jpg", "SB-007"},
            {"009 Drone.jpg", "SB-009"},
            {"Terra Base.jpg", "SB-010"},
            {"101a Flottiglia.jpg", "12"},
            {"12.jpg", "12"},
            {"12 fronte.jpg", "12"},
            {"005.jpg", "SB-005?"},
            {"Settore 9 retro.jpg", "SB-007?"},
            {"Drone.jpg", "?"},
            {"Settore 8.jpg", "?"},
            {"IMG_0005.jpg", "?"},
            {"vacanze 12.jpg", "?"}};
        for (const auto& [name, outcome] : cases)
            QTest::newRow(name) << outcome;
    }

    void aFileNameTellsItsCard()
    {
        const PictureMatches matches = matchPictures(m_catalogue, {QString("box/") + QTest::currentDataTag()});
        QCOMPARE(matches.matched.size() + matches.unpaired.size(), 1);
        const Card* card = matches.matched.isEmpty() ? matches.unpaired[0].likely : matches.matched[0].second;
        QTEST((card ? card->code : QString()) + (matches.matched.isEmpty() ? "?" : ""), "outcome");
    }

    void aCardThatHasItsFileIsNotSuggested()
    {
        const PictureMatches matches = matchPictures(m_catalogue, {"Settore 9 retro.jpg", "Settore 9.jpg"});
        QCOMPARE(matches.matched.value(0).first, "Settore 9.jpg");
        QVERIFY(!matches.unpaired.at(0).likely);
    }
};

EVERZONE_TEST(PictureMatchingTest)
#include "picture_matching_test.moc"
