#include "core/base/json.h"
#include "core/cards/abilities/ability_json.h"
#include "core/cards/sentences/nearest_sentences.h"
#include "core/cards/sentences/played.h"
#include "core/cards/sentences/sentence_completion.h"
#include "tests/support/property.h"
#include "tests/support/random_abilities.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

namespace {

const QStringList awkwardTypes{"Drone",   "drone", "Droni", "Drones", "Élite", "Carro armato", "Unità", "Enemy",
                               "Numan",   "X-9",   "d'oro", "3",      "a. b",  "“x”",          "”",     "Attack",
                               "Android", "e",     "%1",    "ロボ",   "DRONE", "Leader",       "Tank;", "Nexus"};

QString inEnglish(const QString& text)
{
    const auto read = abilitiesFromSentences(text);
    return read ? sentencesOf(*read, Language::English) : read.error().text();
}

Card cardWith(const QString& text, const QString& abilities)
{
    Card card;
    card.name.en = text;
    card.text.it = text;
    card.abilities = *abilitiesFromSentences(abilities);
    return card;
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenIsReadBack()
    {
        VERIFY_PROPERTY(std::max(300, qEnvironmentVariableIntValue("EVERZONE_SENTENCE_CASES")), [] {
            engine::Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<engine::Seed>())));
            const Kind kind = allKinds[random.below(allKinds.size())];
            const QList<Ability> abilities = randomAbilities(random, kind, 3, {awkwardTypes, random.below(2) == 0});
            for (const Language language : {Language::Italian, Language::English}) {
                const QString text = sentencesOf(abilities, language, random.below(2) == 0 ? " " : "\n");
                const auto read =
                    abilitiesFromSentences(text, random.below(2) == 0 ? std::optional(kind) : std::nullopt);
                if (!read || *read != abilities) {
                    RC_FAIL(QString(text + "\n" + (read ? sentencesOf(*read, language) : read.error().text()) + "\n" +
                                    jsonBytes(abilitiesToJson(abilities)).simplified())
                                .toStdString());
                }
            }
        });
    }

    void sentencesMeanWhatTheFilesSay_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("italian");
        QTest::addColumn<QString>("english");
        const auto row = [](const char* json, const char* italian, const char* english) {
            QTest::newRow(english) << QString(json).replace(u'\'', u'"') << QString(italian) << QString(english);
        };
        row("'when':'always','if':[{'terrain':['sea']}],'do':'modify','attack':2", "In mare: +2 attacco.",
            "At sea: +2 attack.");
        row("'when':'always','do':'cost','cards':{'type':'Drone'},'amount':-1", "Le tue unità Drone costano 1 in meno.",
            "Your Drone units cost 1 less.");
        row("'when':'enters','do':'move','to':'fallen','cards':{'who':'enemy','zones':['supports']}",
            "Quando entra in gioco, distruggi un supporto nemico a tua scelta.",
            "When this enters, destroy an enemy support of your choice.");
        row("'when':'hits','do':'move','to':'retreat','count':2,'cards':{'who':'enemy','zones':['hand']}",
            "Quando la tua armata colpisce, ogni nemico scarta 2 carte.",
            "When your army hits, each enemy discards 2 cards.");
        row("'when':'falls','do':'move','to':'hand','count':'all','cards':{'zones':['supports'],'which':'other'}",
            "Quando cade, riprendi in mano tutti gli altri tuoi supporti.",
            "When this falls, return all your other supports to your hand.");
        row("'when':'each-turn','do':'move','to':'inactive','pick':'lowest-defence','cards':{'who':'enemy','range':[2,"
            "99]}",
            "A ogni turno, disattiva l'unità nemica attiva con gittata 2 o più con la difesa più bassa.",
            "Each turn, deactivate the active enemy unit with range 2 or more with the lowest defence.");
        row("'when':'other-falls','of':{'kind':'unit'},'pay':{'points':1},'do':'draw','amount':1",
            "Ogni volta che cade un'altra tua unità, puoi pagare 1 punto comando: se lo fai, pesca una carta.",
            "Whenever another of your units falls, you may pay 1 command point: if you do, draw a card.");
    }

    void sentencesMeanWhatTheFilesSay()
    {
        QFETCH(QString, json);
        const auto abilities = abilitiesFromJson(*parseJson(QString("[{" + json + "}]").toUtf8()));
        VERIFY_OK(abilities);
        QTEST(sentencesOf(*abilities, Language::Italian), "italian");
        QTEST(sentencesOf(*abilities, Language::English), "english");
    }

    void peoplesPhrasingsAreReadOrRefused()
    {
        QString meant;
        QStringList wrong;
        for (const QString& line :
             QString::fromUtf8(contentsOf(dataPath("phrasings.txt"))).split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith(u' '))
                meant = line;
            else if (meant == "refused" ? !readSentences(line).last().misreading : inEnglish(line) != meant)
                wrong << line + " => " + inEnglish(line);
        }
        for (const QString& line : wrong)
            qWarning().noquote() << line;
        QCOMPARE(wrong.size(), 0);
    }

    void whatIsNotUnderstoodIsMarkedWithTheNearest_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("nearest");
        QTest::newRow("typo") << "Pesca una carta. +2 atacco in mare"
                              << "atacco"
                              << "In mare: +2 attacco.";
        QTest::newRow("adjective") << "Draw a golden card"
                                   << "golden"
                                   << "When this enters, draw a card.";
        QTest::newRow("no owner") << "Destroy a support"
                                  << "Destroy a support"
                                  << "When this enters, destroy an enemy support of your choice.";
        QTest::newRow("typo and no owner") << "When this hits, destroy a suport"
                                           << "suport"
                                           << "When your army hits, destroy an enemy support of your choice.";
        QTest::newRow("two numbers") << "At sea, +1/+2"
                                     << "+2"
                                     << "At sea: +1 attack and +2 defence.";
        QTest::newRow("cut off") << "Quando cade, pesca"
                                 << "pesca"
                                 << "Quando cade, pesca una carta.";
    }

    void whatIsNotUnderstoodIsMarkedWithTheNearest()
    {
        QFETCH(QString, text);
        const ReadSentence sentence = readSentences(text).last();
        QVERIFY(sentence.misreading);
        QTEST(text.mid(sentence.misreading->start, sentence.misreading->length), "marked");
        QTEST(nearestSentences(text, sentence).value(0), "nearest");
    }

    void theCardDecidesWhatItCanSay()
    {
        QVERIFY(!abilitiesFromSentences("When this falls, draw a card", Kind::Location));
        QVERIFY(!abilitiesFromSentences("Draw a card", Kind::Location));
        QCOMPARE(abilitiesFromSentences("When this hits, return it to your hand", Kind::Support)->first().cards.zones,
                 engine::bitOf(engine::Zone::Supports));
        QCOMPARE(abilitiesFromSentences("i tuoi zeloti costano 1 in meno", {}, {"Zelota"})->first().cards.type,
                 "Zelota");
        QCOMPARE(inEnglish(QString("+1 attack. ").repeated(9)).section(u'.', 0, 0),
                 "sentence 9: A card has at most 8 abilities");
    }

    void theNextWordsAreOffered()
    {
        const auto offered = [](const QString& typed) {
            QStringList texts;
            for (const SentenceCompletion& completion : completionsOf(typed, Kind::Unit, {"Zelota"}))
                texts << typed.left(completion.start) + completion.text;
            return texts;
        };
        QCOMPARE(offered("+1 attack. When this enters, dr"),
                 QStringList({"+1 attack. When this enters, draw", "+1 attack. When this enters, draw a card."}));
        QCOMPARE(offered("Distruggi un supporto nem"), QStringList{"Distruggi un supporto nemico"});
        QVERIFY(offered("Your ").contains("Your Zelota"));
        QVERIFY(offered("Each s").contains("Each strike"));
        QVERIFY(!offered("When this hits, each s").contains("When this hits, each strike"));
        QVERIFY(!offered("").contains("At the start of the battle, draw 2 cards."));
    }

    void aSentenceMayBeBrokenOverLines()
    {
        QCOMPARE(inEnglish("Quando cade,\r\npesca una\ncarta.\n• +1 attacco\n• +1 difesa\nin mare"),
                 "When this falls, draw a card. +1 attack. At sea: +1 defence.");
    }

    void theGuidesExamplesAreWhatTheWriterGives()
    {
        QCOMPARE(exampleAbilities().size(), 30);
        for (const Language language : {Language::Italian, Language::English}) {
            const Language other = language == Language::Italian ? Language::English : Language::Italian;
            const QString page = contentsOf(sourcePath("docs/guide/" + languageId(language) + "/abilities.md"));
            const QStringList rows = page.section("| --- | --- |\n", -1).split(u'\n', Qt::SkipEmptyParts);
            QCOMPARE(rows.size(), exampleAbilities().size());
            for (qsizetype index = 0; index < rows.size(); ++index) {
                const Ability& example = exampleAbilities()[index];
                QCOMPARE(rows[index], "| " + sentenceOf(example, language) + " | " + sentenceOf(example, other) + " |");
                const auto read = abilitiesFromSentences(rows[index].section(u'|', 1, 1));
                QVERIFY2(read && *read == QList{example}, qPrintable(rows[index]));
            }
        }
    }

    void aCardIsPlayedIfEachPrintedSentenceHasAnAbility()
    {
        QCOMPARE(playedOf(cardWith("", "")), Played::Fully);
        QCOMPARE(playedOf(cardWith("", "+1 attack")), Played::Fully);
        QCOMPARE(playedOf(cardWith("+1 attacco", "")), Played::Not);
        QCOMPARE(playedOf(cardWith("+1 attacco", "+1 attack")), Played::Fully);
        QCOMPARE(playedOf(cardWith("+1 attacco", "+2 attack")), Played::Partly);
        QCOMPARE(playedOf(cardWith("Furia. +1 attacco", "+1 attack")), Played::Partly);
        QCOMPARE(playedOf(cardWith("Furia. +1 attacco", "+1 attack. Draw a card")), Played::Fully);

        PlayedShare share;
        share.add(cardWith("", ""), 46);
        share.add(cardWith("Furia", ""), 3);
        QCOMPARE(share.text(), "46 of 49 cards played in full");
        share.add(cardWith("Furia. Volo.", "+1 attack"));
        QCOMPARE(share.text(), "46 of 50 cards played in full, 1 in part");
        QCOMPARE(share.names, QStringList({"Furia", "Furia. Volo."}));
    }
};

EVERZONE_TEST(SentencesTest)
#include "sentences_test.moc"
