#include "app/render/card_picture.h"
#include "app/render/pictures/picture_file.h"
#include "app/scan/reading/layout.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/json_node.h"
#include "core/exchange/packs/pack_json.h"
#include "core/exchange/packs/zip_writer.h"
#include "database/pack_store.h"
#include "tests/support/library_probe.h"
#include "tests/support/random_abilities.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRandomGenerator>

using namespace everzone;
using namespace everzone::test;

namespace {

QByteArray pictureOf(QColor colour)
{
    QImage image(63, 88, QImage::Format_RGB32);
    image.fill(colour);
    return *pictureFromImage(image);
}

Card cardIn(const ScratchLibrary& scratch, const QString& code)
{
    const Catalogue catalogue = *openLibrary(scratch.path())->catalogue();
    return catalogue.find(code) ? *catalogue.find(code) : Card();
}

void edit(const ScratchLibrary& scratch, const QString& code, const std::function<void(Card&)>& change,
          const QByteArray& picture = {})
{
    const Card before = cardIn(scratch, code);
    Card after = before;
    change(after);
    QMap<QString, QByteArray> pictures;
    if (!picture.isEmpty())
        pictures.insert(after.picture = pictureKey(picture), picture);
    VERIFY_OK(openLibrary(scratch.path())->apply({.cards = {{before, after}}, .pictures = pictures}));
}

QString packOf(const ScratchLibrary& scratch, const QStringList& options = {})
{
    const QString path = scratch.file("box.ezpack");
    if (const CliRun run = scratch.run(QStringList{"cards", "export", path} + options); run.status != 0)
        qFatal("%s", qPrintable(run.messages));
    return path;
}

/// Added, updated and skipped.
QList<int> countsOf(const ScratchLibrary& scratch, const QString& pack, const QStringList& options = {})
{
    const QJsonValue json = scratch.run(QStringList{"cards", "import", pack, "--json"} + options).json();
    return {json["added"].toInt(-1), json["updated"].toInt(-1), json["skipped"].toInt(-1)};
}

QString zipOf(const QString& path, const QList<std::pair<QString, QByteArray>>& files)
{
    QList<ZipEntry> entries;
    for (const auto& file : files)
        entries.append({file.first, file.second.size(), [file] { return Result<QByteArray>(file.second); }, true});
    if (!writeFileWith(path, [&](QIODevice& device) { return writeZip(device, entries); }))
        qFatal("The zip can't be written");
    return path;
}

QByteArray oneCardWith(const QByteArray& cardKeys, const QByteArray& packKeys = {})
{
    return R"({"name": "Box", )" + packKeys + R"("cards": [{"code": "B-1", "name": {"it": "Riva"}, )" +
           R"("kind": "location", "terrain": ["sea"], "resources": 5, "turns": 2)" + cardKeys + "}]}";
}

} // namespace

class PackCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aPackCarriesAllButWhatIsPrivate()
    {
        const ScratchLibrary owner;
        engine::Random random(7);
        edit(
            owner, "T-N01",
            [&](Card& card) {
                while (card.abilities.isEmpty())
                    card.abilities = randomAbilities(random, card.kind, 3);
                card.types = QStringList{"Fanteria"};
                card.rarity = "Rara";
                card.wholePicture = true;
                card.notes = "SECRET";
                card.extra = {{"Prezzo", "SECRET"}};
            },
            pictureOf(Qt::red));
        const QString layouts = R"({"unit":{"fields":{"name":[0.1,0.1,0.8,0.2]},"version":1}})";
        const Deck deck{
            .id = 1, .name = "Muro", .lines = {{"T-N01", 3}, {"T-B01", 1}}, .format = "Club", .notes = "SECRET"};
        VERIFY_OK(openLibrary(owner.path())
                      ->apply({.decks = {{std::nullopt, deck}},
                               .formats = {{std::nullopt, Format{.name = "Club", .copyLimit = 3}}},
                               .settings = {{std::nullopt, Setting{packLayoutsSetting, layouts}}}}));
        const QString pack = packOf(owner, {"T-N01", "--with-deck", "Muro", "--pack-version", "1.2"});
        const QByteArray json =
            jsonBytes(packToJson(assemblePack({.decks = {deck}}, *openLibrary(owner.path())->catalogue(), {})));
        QVERIFY(json.contains("T-N01") && !json.contains("SECRET") && !json.contains("owned"));

        const ScratchLibrary friends(Seed::Empty);
        QCOMPARE(countsOf(friends, pack, {"--dry-run"}), (QList{2, 0, 0}));
        QCOMPARE(countsOf(friends, pack), (QList{2, 0, 0}));
        QCOMPARE(countsOf(friends, pack), (QList{0, 0, 0}));
        const auto library = openLibrary(friends.path());
        QCOMPARE(cardIn(friends, "T-N01"), withPrivateValuesOf(cardIn(owner, "T-N01"), {}));
        QCOMPARE(*library->picture(cardIn(friends, "T-N01").picture), pictureOf(Qt::red));
        QCOMPARE(library->setting(packLayoutsSetting), layouts);
        QCOMPARE(library->formats()->value(0).copyLimit, 3);
        QCOMPARE(library->decks()->size(), 1);
        const Deck given = library->decks()->first();
        QCOMPARE((QStringList{given.name, given.format, given.notes}), (QStringList{"Muro", "Club", ""}));
        QCOMPARE(countOf(given.lines, u"T-N01"), 3);
    }

    void anErratumKeepsWhatIsPrivateAndWhatTheUserEdited()
    {
        const ScratchLibrary owner;
        const ScratchLibrary friends(Seed::Empty);
        const QString first = friends.file("first.ezpack");
        QVERIFY(QFile::copy(packOf(owner), first));
        QVERIFY(countsOf(friends, first)[0] > 10);
        edit(
            friends, "T-N01",
            [](Card& card) {
                card.owned = 4;
                card.notes = "foil";
                card.extra = {{"Prezzo", "2"}};
            },
            pictureOf(Qt::blue));
        edit(friends, "T-N02", [](Card& card) { card.defence = 9; });
        Card expected = cardIn(friends, "T-N01");
        expected.attack = 7;
        expected.name = {"Guardia", "Guard"};
        edit(owner, "T-N01", [&](Card& card) {
            card.attack = expected.attack;
            card.name = expected.name;
        });
        edit(owner, "T-N02", [](Card& card) { card.attack = 8; });

        const QString erratum = packOf(owner, {"--pack-version", "2"});
        QCOMPARE(friends.run({"cards", "import", erratum, "--dry-run"}).messages.trimmed(),
                 "Kept T-N02 “Elite Squad” as you edited it. Use --replace-edited to take the pack's.");
        QCOMPARE(countsOf(friends, erratum), (QList{0, 1, 1}));
        QCOMPARE(cardIn(friends, "T-N01"), expected);
        QCOMPARE(cardIn(friends, "T-N02").defence, 9);
        QCOMPARE(countsOf(friends, erratum, {"--replace-edited"}), (QList{0, 1, 0}));
        QCOMPARE(cardIn(friends, "T-N02").attack, 8);
        QVERIFY(friends.run({"cards", "import", first, "--dry-run"}).messages.contains("has had version 2"));
    }

    void aCodeOfAnotherCardIsAConflictAndStaysSettled()
    {
        const ScratchLibrary owner;
        const Deck deck{.id = 1, .name = "Muro", .lines = {{"T-N01", 3}}};
        VERIFY_OK(openLibrary(owner.path())->apply({.decks = {{std::nullopt, deck}}}));
        const QString pack = packOf(owner, {"--with-deck", "Muro"});
        for (const QString choice : {"skip", "keep-both"}) {
            const ScratchLibrary friends;
            edit(friends, "T-N01", [](Card& card) {
                card.name = {"Larva", "Grub"};
                card.race = Race::Slurr;
            });
            QVERIFY(friends.run({"cards", "import", pack, "--dry-run"}).messages.contains("Conflict: T-N01 is “Grub”"));
            const bool keepsBoth = choice == "keep-both";
            QCOMPARE(countsOf(friends, pack, {"--on-conflict", choice}),
                     keepsBoth ? (QList{1, 0, 0}) : (QList{0, 0, 1}));
            QCOMPARE(cardIn(friends, "T-N01").race, Race::Slurr);
            const DeckLine line = openLibrary(friends.path())->decks()->first().lines.first();
            QCOMPARE(cardIn(friends, line.code).name.en, keepsBoth ? "Orbital Trooper" : "");
            QCOMPARE(countsOf(friends, pack, {"--dry-run"}), (QList{0, keepsBoth ? 0 : 1, 0}));
        }
    }

    void aStrangersPackOfTheSameNameIsNoErratum()
    {
        const ScratchLibrary owner;
        const ScratchLibrary friends(Seed::Empty);
        QVERIFY(countsOf(friends, packOf(owner))[0] > 10);
        edit(owner, "T-N01", [](Card& card) {
            card.name = {"Larva", "Grub"};
            card.race = Race::Slurr;
        });
        const QString other = packOf(owner, {"--pack-version", "2"});
        QCOMPARE(countsOf(friends, other, {"--on-conflict", "skip"}), (QList{0, 0, 1}));
    }

    void aBadPackIsRefusedWithItsCause()
    {
        const ScratchLibrary scratch;
        const QString before = contentsOfLibrary(scratch.path());
        const QString path = scratch.file("bad.ezpack");
        const auto verifyRefused = [&](const QString& pack, const char* cause) {
            const CliRun run = scratch.run({"cards", "import", pack});
            QVERIFY2(run.status == 2 && run.messages.contains(cause) && run.messages.contains("bad.ezpack"),
                     qPrintable(cause + (" / " + run.messages)));
        };
        const QByteArray pictured = oneCardWith(R"(, "picture": "a.jpg")");
        verifyRefused(path, "no such file");
        verifyRefused(writtenFile(path, "code,name\n"), "is not a pack");
        verifyRefused(writtenFile(path, contentsOf(packOf(scratch)).chopped(30)), "damaged or incomplete");
        verifyRefused(zipOf(path, {{"other.txt", "x"}}), "no pack.json");
        verifyRefused(zipOf(path, {{"pack.json", "{"}}), "not valid JSON");
        verifyRefused(zipOf(path, {{"pack.json", oneCardWith({}, R"("format": 2, )")}}), "newer version");
        verifyRefused(zipOf(path, {{"pack.json", oneCardWith({}, R"("version": "new", )")}}), "is not a version");
        verifyRefused(zipOf(path, {{"pack.json", oneCardWith(R"(, "race": "elf")")}}), "cards[0], race");
        verifyRefused(zipOf(path, {{"pack.json", pictured}}), "B-1, a.jpg: The pack lacks");
        verifyRefused(zipOf(path, {{"pack.json", pictured}, {"a.jpg", "text"}}), "B-1, a.jpg");
        verifyRefused(zipOf(path, {{"pack.json", pictured}, {"a.jpg", pictureOf(Qt::red).chopped(20)}}), "cut short");
        verifyRefused(zipOf(path, {{"pack.json", pictured}, {"a.jpg", QByteArray(limits::packPictureBytes + 1, 0)}}),
                      "larger than the limit");
        QCOMPARE(contentsOfLibrary(scratch.path()), before);
    }

    void aDamagedPackIsRefusedOrReadsTheSame()
    {
        const ScratchLibrary owner;
        edit(
            owner, "T-N01", [](Card&) {}, pictureOf(Qt::red));
        const QByteArray whole = contentsOf(packOf(owner, {"T-N01"}));
        const auto read = [&](const QByteArray& bytes) {
            Progress progress;
            const auto reader = openPack(writtenFile(owner.file("x.ezpack"), bytes), checkStoredPicture, progress);
            return reader ? std::optional((*reader)->pack().cards) : std::nullopt;
        };
        const QList<Card> cards = read(whole).value();
        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            QByteArray bytes = whole;
            bytes[random.bounded(bytes.size())] ^= '\x10';
            QCOMPARE(read(bytes).value_or(cards), cards);
        }
    }

    void namesInAPackAreNeverPaths()
    {
        const ScratchLibrary scratch(Seed::Empty);
        QDir(scratch.file(".")).mkdir("in");
        const QString outside = writtenFile(scratch.file("private.jpg"), pictureOf(Qt::green));
        const QString path = scratch.file("in/odd.ezpack");
        for (const QString& name : {outside, QString("../private.jpg")}) {
            zipOf(path, {{"pack.json", oneCardWith(", \"picture\": " + compactJson(name))}});
            QCOMPARE(scratch.run({"cards", "import", path}).status, 2);
        }
        zipOf(path, {{"pack.json", oneCardWith(R"(, "owned": 5, "picture": "../private.jpg")")},
                     {"../private.jpg", pictureOf(Qt::red)},
                     {"../written.txt", "x"}});
        QCOMPARE(countsOf(scratch, path), (QList{1, 0, 0}));
        QCOMPARE(cardIn(scratch, "B-1").picture, pictureKey(pictureOf(Qt::red)));
        QCOMPARE(cardIn(scratch, "B-1").owned, 0);
        QCOMPARE(contentsOf(outside), pictureOf(Qt::green));
        QVERIFY(!QFileInfo::exists(scratch.file("written.txt")));
    }

    void aFolderZippedByHandOpens()
    {
        const ScratchLibrary scratch(Seed::Empty);
        const QString path = zipOf(
            scratch.file("hand.EZPACK"),
            {{"Box\\pack.json", "\xef\xbb\xbf" + oneCardWith(R"(, "picture": "img/città.jpg")", R"("version": 2, )")},
             {QString("Box\\img\\città.jpg").normalized(QString::NormalizationForm_D), pictureOf(Qt::red)}});
        QCOMPARE(countsOf(scratch, path), (QList{1, 0, 0}));
    }

    void theSampleOfTheFirstFormatOpensWhole()
    {
        const ScratchLibrary scratch(Seed::Empty);
        QCOMPARE(countsOf(scratch, dataPath("formats/pack-v1.ezpack")), (QList{2, 0, 0}));
        const auto library = openLibrary(scratch.path());
        const Card card = cardIn(scratch, "P-001");
        QCOMPARE((QStringList{card.name.it, card.set, card.rarity, card.types.value(0)}),
                 (QStringList{"Vedetta dell'alba", "Esempio", "Comune", "Fanteria"}));
        QCOMPARE(card.abilities.size(), 1);
        QVERIFY(card.wholePicture && !QImage::fromData(*library->picture(card.picture)).isNull());
        QCOMPARE(library->decks()->value(0).format, "Serata");
        QCOMPARE(scan::layoutsFromText(library->setting(scan::layoutsSetting)).value(Kind::Unit).size(), 2);
    }
};

EVERZONE_TEST(PackCommandsTest)

#include "pack_commands_test.moc"
