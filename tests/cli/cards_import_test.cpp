#include "database/library.h"
#include "tests/support/card_lists.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

using namespace everzone;
using namespace everzone::test;

namespace {

CliRun importList(const ScratchLibrary& library, const QByteArray& list, const QStringList& options = {})
{
    return library.run(QStringList{"cards", "import", writtenFile(library.file("list.csv"), list)} + options);
}

Card stored(const ScratchLibrary& library, const QString& code)
{
    const Catalogue catalogue = *(*Library::open(library.path()))->catalogue();
    return catalogue.find(code) ? *catalogue.find(code) : Card();
}

} // namespace

class CardsImportTest : public QObject {
    Q_OBJECT

private slots:
    void aConflictIsReplacedWithAWarningUnlessChosenOtherwise()
    {
        const ScratchLibrary library;
        const QByteArray list =
            "code;nome;kind;race;resources;attack;defence;range;terrain\nT-N01;Larva;unit;slurr;1;1;1;1;sea";
        QCOMPARE(importList(library, list, {"--on-conflict", "both"}).status, 2);
        QCOMPARE(importList(library, list, {"--on-conflict", "skip", "--json"}).json()["skipped"].toInt(), 1);
        QCOMPARE(importList(library, list, {"--on-conflict", "keep-both", "--json"}).json()["added"].toInt(), 1);
        QCOMPARE(stored(library, madeUpCode("Larva")).race, Race::Slurr);
        QCOMPARE(stored(library, "T-N01").race, Race::Numan);
        const CliRun run = importList(library, list);
        QVERIFY(run.messages.contains("T-N01 is “Orbital Trooper” in the library, and “Larva” in the list"));
        QVERIFY(run.messages.contains("--on-conflict keep-both"));
        QCOMPARE(stored(library, "T-N01").race, Race::Slurr);
    }

    void theFieldsThatChangeAreNamed()
    {
        const ScratchLibrary library;
        const QByteArray list = "Name;Edition;Prezzo\nOrbital Trooper;Promo;1,50";
        QCOMPARE(importList(library, list, {"--json", "--dry-run"}).json()["fields"].toObject(),
                 (QJsonObject{{"set", 1}, {"extra:Prezzo", 1}}));
        QVERIFY(QString(importList(library, list).output).contains("“Set” (1), “Prezzo” (1)"));
        importList(library, "code;PREZZO;;Foto\nT-N02;2;vetrina;https://example.org/a.png");
        QCOMPARE(
            stored(library, "T-N02").extra,
            (QMap<QString, QString>{{"Prezzo", "2"}, {"Column C", "vetrina"}, {"Foto", "https://example.org/a.png"}}));
    }

    void ticksUnderPictureAreNoFiles()
    {
        const ScratchLibrary library;
        QCOMPARE(importList(library, "code;Foto\nT-N01;sì\nT-N02;no").status, 0);
        QCOMPARE(stored(library, "T-N01").extra.value("Foto"), "sì");
    }

    void anEncodingCanBeNamed()
    {
        const ScratchLibrary library;
        QCOMPARE(importList(library, "code;testo\nT-N01;Citt\x88", {"--encoding", "macintosh"}).status, 0);
        QCOMPARE(stored(library, "T-N01").text.it, "Città");
        QVERIFY(importList(library, "code", {"--encoding", "mine"}).messages.contains("Windows-1252"));
    }

    void aPrintedSignComesInWithANotice()
    {
        const ScratchLibrary library;
        QVERIFY(importList(library, "code;attack\nT-N01;X")
                    .messages.contains("“Orbital Trooper” – Attack is printed as X"));
        QCOMPARE(stored(library, "T-N01").printed.value("attack"), "X");
    }

    void picturesComeFromTheListsFolder()
    {
        const ScratchLibrary library;
        QDir().mkpath(library.file("Foto"));
        QImage image(60, 84, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(library.file("Foto/Città.png"));
        const QByteArray list = "Codice;Immagine;whole_picture\nT-N01;foto\\città.PNG;x\nT-N02;Foto/Città.png;";
        QCOMPARE(importList(library, list, {"--json"}).json()["fields"]["picture"].toInt(), 2);
        QCOMPARE(importList(library, list, {"--json"}).json()["unchanged"].toInt(), 2);
        QCOMPARE(importList(library, "Codice;Immagine;whole_picture\nT-N01;;", {"--json"}).json()["unchanged"].toInt(),
                 1);
        QVERIFY(stored(library, "T-N01").wholePicture && !stored(library, "T-N02").wholePicture);
        const QByteArray picture = *(*Library::open(library.path()))->picture(stored(library, "T-N01").picture);
        QCOMPARE(QImage::fromData(picture).size(), image.size());

        for (const auto& [path, cause] :
             {std::pair{"lost.png", "no such file"}, {"../a.png", "list's folder"}, {"list.csv", "picture"}}) {
            const CliRun run = importList(library, QByteArray("Codice;Immagine\nT-N03;") + path);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains("row 2, column “Immagine”") && run.messages.contains(cause),
                     qPrintable(run.messages));
        }
    }

    void anExportWithoutQuantitiesLeavesAFriendsAlone()
    {
        const ScratchLibrary mine;
        const ScratchLibrary friends;
        importList(mine, "code;attack;owned;notes;Prezzo\nT-N01;9;0;mine;1");
        importList(friends, "code;owned;notes;Prezzo\nT-N01;4;theirs;2");
        for (const char* name : {"erratum.csv", "erratum.xlsx", "erratum.json"}) {
            QCOMPARE(mine.run({"cards", "export", mine.file(name), "--no-quantities"}).status, 0);
            QCOMPARE(friends.run({"cards", "import", mine.file(name)}).status, 0);
            const Card card = stored(friends, "T-N01");
            QCOMPARE(std::tuple(card.attack, card.owned, card.notes, card.extra["Prezzo"]),
                     std::tuple(9, 4, QString("theirs"), QString("2")));
        }
    }

    void italianHeadingsAreAnOption()
    {
        const ScratchLibrary library;
        const QString path = library.file("carte.csv");
        library.run({"cards", "export", path, "fante", "--lang", "it"});
        QVERIFY(contentsOf(path).contains("code;name_it;name_en;kind"));
        library.run({"cards", "export", path, "fante", "--headings", "it"});
        QVERIFY2(contentsOf(path).contains("Codice;Nome italiano;Nome inglese;Tipo"), contentsOf(path));
        QVERIFY(contentsOf(path).contains(";Unità;Numan;2;3;2;1;Terra + Spazio;"));
        QVERIFY2(!contentsOf(path).contains('_'), contentsOf(path));
        QCOMPARE(library.run({"cards", "export", path, "--headings", "fr"}).status, 2);
    }

    void aChangedCodeIsRemembered()
    {
        const ScratchLibrary library;
        const QString list = writtenFile(library.file("deck.txt"), "3 [T-N01]");
        const QString deckCode = library.run({"deck", "export", list, "--as", "code"}).output.trimmed();
        Catalogue inMemory = *(*Library::open(library.path()))->catalogue();
        for (const auto& [from, to] : {std::pair{"T-N01", "NEW-1"}, {"NEW-1", "NEW-2"}}) {
            Edit<Card> edit{stored(library, from), stored(library, from)};
            edit.after->code = to;
            VERIFY_OK((*Library::open(library.path()))->apply({.cards = {edit}}));
            inMemory = inMemory.edited({edit}, {});
        }
        QCOMPARE(inMemory.findByAnyCode(u"t-n01"), inMemory.find(u"NEW-2"));
        for (const QString& deck : {list, deckCode})
            QCOMPARE(library.run({"deck", "export", deck, "--as", "json"}).json()["cards"][0]["code"].toString(),
                     "NEW-2");
        importList(library, "code;owned\nT-N01;1\nNEW-1;2");
        QCOMPARE(stored(library, "NEW-2").owned, 3);
    }
};

EVERZONE_TEST(CardsImportTest)
#include "cards_import_test.moc"
