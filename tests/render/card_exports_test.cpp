#include "core/base/json.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/support/export_samples.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

using namespace everzone;
using namespace everzone::test;

/// The exports that are made of card faces: proxies, the picture and the kits for online play.
class CardExportsTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static QStringList filesIn(const QString& folder)
    {
        QStringList files;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
            files += QDir(folder).relativeFilePath(each.next());
        files.sort();
        return files;
    }

    static QStringList textsOf(const QByteArray& xml, QStringView element)
    {
        QStringList texts;
        QXmlStreamReader reader(xml);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element)
                texts += reader.readElementText();
        }
        return reader.hasError() ? QStringList() : texts;
    }

private slots:
    void proxiesAreNineAPageAtTrueSize()
    {
        DeckExport wanted = sampleExport();
        wanted.kind = ExportKind::Proxies;
        const PrintedPages pages(pdfOf(*wanted.document(), m_progress));
        QCOMPARE(pages.count(), 7);
        const QList<QStringList> images = pages.imageList();
        QCOMPARE(images.size(), 56);
        QCOMPARE(std::ranges::count(images, "1", [](const QStringList& image) { return image[0]; }), 9);
        for (const QStringList& image : images) {
            QCOMPARE(image.mid(12, 2), (QStringList{"300", "300"}));
            QCOMPARE(qRound(image[3].toDouble() / 300 * 254), 630);
            QCOMPARE(qRound(image[4].toDouble() / 300 * 254), 880);
        }

        // At 254 dpi a pixel is a tenth of a millimetre, and this row crosses only the cut marks above the cards.
        const QImage page = pages.picture(1, 254);
        QList<int> marks;
        for (int x = 0; x < page.width(); ++x) {
            if (qGray(page.pixel(x, 135)) < 160 && (marks.isEmpty() || x > marks.last() + 5))
                marks += x;
        }
        QCOMPARE(marks.size(), 4);
        for (int cut = 0; cut < 4; ++cut)
            QVERIFY(std::abs(marks[cut] - (105 + 630 * cut)) <= 2);
    }

    void proxiesCanBeOfTheCardsNotOwned()
    {
        DeckExport wanted = sampleExport("only-49");
        wanted.kind = ExportKind::Proxies;
        wanted.proxies = ProxyChoice::NotOwned;
        wanted.deck.lines = {{"T-N03", 8}, {"T-N01", 12}, {"T-N09", 1}};
        const PrintedPages pages(pdfOf(*wanted.document(), m_progress));
        QCOMPARE(pages.imageList().size(), 5);
        QVERIFY(pages.text().contains("NOT LEGAL"));
        wanted.deck.lines = {{"T-N01", 12}};
        QCOMPARE(wanted.document().error().id, "nothing-to-print");
    }

    void aCardsPictureReachesItsProxy()
    {
        QImage magenta(40, 40, QImage::Format_RGB32);
        magenta.fill(Qt::magenta);
        Card card = unitCalled("P-1", "Painted");
        card.picture = "key";
        DeckExport wanted{.kind = ExportKind::Proxies};
        addCards(wanted, {card});
        VERIFY_OK(wanted.loadPictures([&](const QString&) { return imageBytes(magenta, "PNG"); }));
        QCOMPARE(pageImage(*wanted.document(), 0, 210).pixelColor(42, 45), QColor(Qt::magenta));
    }

    void thePictureCarriesTheDeckCode()
    {
        DeckExport wanted = sampleExport();
        QCOMPARE(scannedQrCode(wanted.picture(m_progress)), deckCodeOf(wanted.deck.lines));
        wanted.audience = Audience::Public;
        const QImage forThePublic = wanted.picture(m_progress);
        addCopies(wanted.deck.lines, "T-N00", -1);
        QCOMPARE(scannedQrCode(forThePublic), deckCodeOf(wanted.deck.lines));
    }

    void cockatriceGetsADeckCardsAndPicturesInsideTheFolder()
    {
        DeckExport wanted{.deck = {.name = "../../escape"}, .kind = ExportKind::Cockatrice};
        addCards(wanted,
                 {unitCalled("A", "../../up"), unitCalled("B", "Twin"), unitCalled("C", "twin?"),
                  unitCalled("D", "Why: <not>/so?"), unitCalled("E", "CON"), unitCalled("F", QString(200, u'龍'))});
        const QTemporaryDir outer;
        const auto saved = wanted.save(outer.filePath("kit"), m_progress);
        VERIFY_OK(saved);
        QCOMPARE(filesIn(outer.path()).size(), 8);
        QCOMPARE(filesIn(outer.filePath("kit")).size(), 8);

        const QStringList names = textsOf(contentsOf(saved->at(1)), u"name").mid(1);
        QCOMPARE(names.size(), 6);
        QVERIFY(names.contains("Why: <not>/so? (D)") && names.contains("Twin (B)"));
        for (QString name : names) {
            name.remove(QRegularExpression("[*<>:\"\\\\?]")).replace('/', ' ');
            QCOMPARE(QImage(outer.filePath("kit/pics/CUSTOM/" + name + ".jpg")).size(), QSize(630, 880));
        }
    }

    void cockatriceShufflesOnlyTheArmy()
    {
        DeckExport wanted = sampleExport();
        wanted.kind = ExportKind::Cockatrice;
        const QList<BundledFile> files = *wanted.kit(".", "deck.cod", m_progress);
        const QStringList zones = QString(files[0].contents).split("<zone name=");
        QVERIFY(zones[1].startsWith(R"("main")") &&
                zones[1].contains("<card number=\"12\" name=\"Fante orbitale (T-N01)\""));
        QVERIFY(zones[2].startsWith(R"("side")") && zones[2].contains("Vega"));
        QCOMPARE(zones[2].count("<card "), 7);
        QCOMPARE(textsOf(files[1].contents, u"landscapeOrientation"), QStringList(7, "1"));
        QCOMPARE(textsOf(files[1].contents, u"tablerow").count("2"), 10);
    }

    void cockatriceGetsOneCatalogueAndTheSameNamesInAnyLanguage()
    {
        const QTemporaryDir folder;
        DeckExport first = sampleExport();
        addCards(first, {unitCalled("EZ-X1", "Supply Drop")});
        DeckExport second = first;
        first.deck.lines = {{"T-N01", 3}, {"EZ-X1", 1}};
        second.deck = {.name = "Nido", .lines = {{"T-N01", 1}, {"T-S01", 2}}};
        second.language = Language::Italian;
        QList<QStringList> names;
        for (DeckExport wanted : {first, second}) {
            wanted.kind = ExportKind::Cockatrice;
            VERIFY_OK(wanted.save(folder.path(), m_progress));
            names << textsOf(contentsOf(folder.filePath("customsets/everzone.xml")), u"name");
        }
        QCOMPARE(filesIn(folder.filePath("customsets")), QStringList{"everzone.xml"});
        QCOMPARE(filesIn(folder.filePath("pics")).size(), 3);
        QCOMPARE(names[0], names[1]);
        QVERIFY(names[1].contains("Supply Drop (EZ-X1)") && !names[1].contains("Supply Drop"));

        // As Cockatrice saves a deck whose names are those of the first release, or of a card since renamed.
        const auto deck =
            readDeck("<cockatrice_deck><zone><card number='3' name='Orbital Trooper'/>"
                     "<card name='Unità d&apos;élite'/><card name='Old (T-S01)'/></zone></cockatrice_deck>",
                     first.catalogue);
        QCOMPARE(deck->lines, (DeckLines{{"T-N01", 3}, {"T-N02", 1}, {"T-S01", 1}}));
    }

    void aTabletopSheetsNameChangesWithItsContent()
    {
        const auto sheetName = [this](int attack, const QString& deckName) {
            Card card = unitCalled("A", "Alone");
            card.attack = attack;
            DeckExport wanted{.deck = {.name = deckName}, .kind = ExportKind::Tabletop};
            addCards(wanted, {card});
            return wanted.kit(".", "deck.json", m_progress)->at(1).path;
        };
        QCOMPARE(sheetName(1, "Mine"), sheetName(1, "Renamed"));
        QVERIFY(sheetName(1, "Mine") != sheetName(2, "Mine"));
    }

    void anExportLoadsOnlyThePicturesThatItDraws()
    {
        DeckExport wanted;
        QList<Card> cards{unitCalled("leader", "L"), unitCalled("owned", "O"), unitCalled("other", "X")};
        cards[0].kind = Kind::Leader;
        cards[1].owned = 1;
        for (Card& card : cards)
            card.picture = card.code;
        addCards(wanted, cards);
        const auto loaded = [&wanted](ExportKind kind) {
            QStringList keys;
            DeckExport each = wanted;
            each.kind = kind;
            const Status outcome =
                each.loadDrawnPictures([&](const QString& key) { return keys.emplace_back(key).toUtf8(); });
            keys.sort();
            return outcome ? keys.join(' ') : outcome.error().id;
        };
        for (const ExportKind kind : {ExportKind::Text, ExportKind::Code, ExportKind::Json, ExportKind::Sheet})
            QCOMPARE(loaded(kind), "");
        QCOMPARE(loaded(ExportKind::Tabletop), "leader other owned");
        wanted.proxies = ProxyChoice::NotOwned;
        QCOMPARE(loaded(ExportKind::Proxies), "leader other");
        wanted.proxyStyle = FaceStyle::InkSaving;
        QCOMPARE(loaded(ExportKind::Proxies), "");
        wanted.audience = Audience::Public;
        QCOMPARE(loaded(ExportKind::Image), "other owned");
    }

    void tabletopSheetsMatchTheSavedObject()
    {
        DeckExport wanted = exportWithRecruits(66);
        wanted.kind = ExportKind::Tabletop;
        wanted.baseUrl = "https://example.org/ez";
        const QTemporaryDir folder;
        VERIFY_OK(wanted.save(folder.filePath("mine.json"), m_progress));
        const QJsonArray piles =
            (*parseJson(contentsOf(folder.filePath("mine.json")))).toObject()["ObjectStates"].toArray();
        QCOMPARE(piles.size(), 4);
        QCOMPARE(piles[1]["Name"], "CardCustom");
        QCOMPARE(piles[1]["Nickname"], "Vega, the Admiral");
        QCOMPARE(piles[2]["SidewaysCard"], true);

        const QJsonValue army = piles[0];
        QCOMPARE(army["Name"], "DeckCustom");
        QCOMPARE(army["DeckIDs"].toArray().size(), 115);
        QHash<int, QString> names;
        for (int index = 0; index < 115; ++index) {
            const QJsonValue card = army["ContainedObjects"][index];
            const int id = card["CardID"].toInt();
            QCOMPARE(army["DeckIDs"][index], id);
            QCOMPARE(names.value(id, card["Nickname"].toString()), card["Nickname"].toString());
            names[id] = card["Nickname"].toString();
            const QJsonValue sheet = card["CustomDeck"][QString::number(id / 100)];
            QVERIFY(id % 100 < sheet["NumWidth"].toInt() * sheet["NumHeight"].toInt());
        }
        QCOMPARE(names.size(), 72);
        const QJsonValue full = army["CustomDeck"]["1"];
        QCOMPARE(QSize(full["NumWidth"].toInt(), full["NumHeight"].toInt()), QSize(10, 7));
        QCOMPARE(QImage(folder.filePath(full["FaceURL"].toString().remove("https://example.org/ez/"))).size(),
                 QSize(4090, 3997));
        QVERIFY(QFile::exists(folder.filePath(full["BackURL"].toString().section('/', -1))));

        wanted.baseUrl = "my pictures";
        QCOMPARE(wanted.save(folder.path(), m_progress).error().id, "bad-url");
    }

    void aBundleIsWrittenWholeOrNotAtAll()
    {
        const QTemporaryDir folder;
        writtenFile(folder.filePath("a.txt"), "old");
        writtenFile(folder.filePath("blocked"), "a file");
        const Status failed =
            writeBundle(folder.path(), {{{"a.txt"}, "new"}, {{"made", "b.txt"}, "b"}, {{"blocked", "c.txt"}, "c"}});
        QVERIFY(!failed && failed.error().place.endsWith("blocked"));
        QCOMPARE(contentsOf(folder.filePath("a.txt")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"a.txt", "blocked"}));
        QVERIFY(!writeBundle(folder.filePath("inner"), {{{"..", "out.txt"}, "x"}}));

        Progress cancelled{.cancelled = true};
        QVERIFY(sampleExport().save(folder.filePath("sheet.pdf"), cancelled)->isEmpty());
        QCOMPARE(filesIn(folder.path()), (QStringList{"a.txt", "blocked"}));
    }
};

EVERZONE_TEST(CardExportsTest)
#include "card_exports_test.moc"
