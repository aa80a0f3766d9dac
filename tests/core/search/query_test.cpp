#include "core/cards/folding.h"
#include "core/cards/natural_order.h"
#include "core/search/card_index.h"
#include "core/search/query_parser.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace everzone;
using namespace everzone::test;

namespace {

QString codesOf(const std::vector<const Card*>& cards)
{
    QStringList codes;
    for (const Card* card : cards)
        codes << card->code.mid(2);
    return codes.join(u' ');
}

QString randomText(QRandomGenerator& random, const QStringList& pieces)
{
    QString text;
    for (auto count = random() % 12; count > 0; --count)
        text += pieces[random() % pieces.size()];
    return text;
}

} // namespace

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheRightCards_data()
    {
        QTest::addColumn<QString>("codes");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"CITTA'", "L01"},
            {"unita d’elite", "N02"},
            {"squad elite", "N02"},
            {"\"squad elite\"", ""},
            {"pesca", "N04"},
            {"retreats", ""},
            {"flavour:retreats", "N00"},
            {"t-n01", "N01"},
            {"9", "L03"},
            {"x-7", "N04"},
            {"101a", "N03"},
            {"race:slurr attack>=3 -terrain:sea", ""},
            {"race:slurr attack>=3 (kind:unit or kind:leader)", "S00 S02"},
            {"razza:Slurr tipo:unità attacco ≥ 3", "S02"},
            {"kind:leader -terrain:space", "N09"},
            {"text:\"draw a\"", "N04"},
            {"testo:“una carta”", "N04"},
            {"name:card", ""},
            {"name=\"sector 9\"", "L03"},
            {"name=sector", ""},
            {"owned=0", "N09 U01"},
            {"turns>3 set:test", "L02"},
            {"set=tes", ""},
            {"attack<1", "S03 X01"},
            {"range=-1", "S03"},
            {"attack!=3 race:numan", "N00 N02 N04 N05"},
            {"race:neutral", "X01"},
            {"race:uthron,neutrale", "U01 X01"},
            {"terrain:sea+space kind:unit", "S02 U01"},
            {"terreno=mare", "B02 L02 N03"},
            {"applies:enemy", "S03"},
            {"kind:base", "B01 B02 B03"},
            {"defence>attack race:slurr", "S02"},
            {"has:text", "N04"},
            {"has:picture", ""},
            {"larva or vega owned=1", "N00 S01"},
            {"(larva o vega) e owned:1", "N00"},
            {"code:T-S not (attack>2)", "S01 S03"},
            {"-(owned>0 or race:numan)", "U01"},
            {"or", "L03 N01 N09 S01 S03"},
            {"attack:>5", "S00"}};
        for (const auto& [query, codes] : cases)
            QTest::newRow(query) << codes;
    }
    void findsTheRightCards()
    {
        const Result<Query> query = readQuery(QTest::currentDataTag());
        VERIFY_OK(query);
        QTEST(codesOf(CardIndex(catalogueOfTestCards()).find(*query)), "codes");
        std::vector<const Card*> oneByOne = catalogueOfTestCards().cards();
        std::erase_if(oneByOne, [&](const Card* card) { return !query->matches(*card); });
        QTEST(codesOf(oneByOne), "codes");
    }

    void showsWhereAQueryBroke_data()
    {
        QTest::addColumn<int>("start");
        const std::initializer_list<std::pair<const char*, int>> cases{
            {"a race:elf", 7}, {"a colour:red", 2}, {"attack>=tre", 8},    {"a attack>=", 2},    {"a (b or c", 2},
            {"a b)", 3},       {"a text:\"b", 7},   {"race:slurr or", 11}, {"or race:slurr", 0}, {"a or or b", 2},
            {"a ()", 2},       {"race>slurr", 5},   {"attack=2,5", 7}};
        for (const auto& [query, start] : cases)
            QTest::newRow(query) << start;
    }
    void showsWhereAQueryBroke()
    {
        const ParsedQuery parsed = parseQuery(QString(QTest::currentDataTag()));
        QVERIFY(parsed.fault);
        QTEST(int(parsed.fault->start), "start");
    }

    void refusesWhatIsTooLongOrTooDeep()
    {
        QVERIFY(readQuery(QString(33, u'(') + u'a' + QString(33, u')')).error().message.contains("32 deep"));
        QVERIFY(readQuery(QString(1500, u'-') + u'a').error().message.contains("32 deep"));
        QVERIFY(readQuery(QString(2001, u'a')).error().message.contains("2000 characters"));
    }

    void letsTheLastTermBeUnfinished()
    {
        CardIndex index(catalogueOfTestCards());
        for (const char* text :
             {"fante o", "fante or", "fante or ", "fante race:", "fante race:nu", "fante -", "fante attack>="}) {
            const ParsedQuery parsed = parseQuery(QString(text), QueryState::BeingTyped);
            QVERIFY2(!parsed.fault, text);
            QCOMPARE(codesOf(index.find(parsed.query)), "N01");
        }
    }

    void anyTextParsesOrHasAFaultWithinIt()
    {
        const QStringList pieces{"(",   ")",   "\"", "\\", " ", "-", "or", "not", "e",     "race", "attack",
                                 "set", "has", ":",  ">",  "=", "!", ",",  "3",   "slurr", "é"};
        CardIndex index(catalogueOfTestCards());
        QRandomGenerator random(3);
        for (int run = 0; run < 5000; ++run) {
            const QString text = randomText(random, pieces);
            const ParsedQuery parsed = parseQuery(text, run % 2 == 0 ? QueryState::Finished : QueryState::BeingTyped);
            QVERIFY2(!parsed.fault || parsed.fault->start + parsed.fault->length <= text.size(), qPrintable(text));
            index.find(parsed.query);
            QVERIFY(readQuery("set=" + quotedForQuery(text))->matches({.set = text}));
        }
    }

    void fastFoldingAndFindingAgreeWithThePlainOnes()
    {
        const QStringList pieces{"a",      "B",      "e",      "È", "ß", "'", "’", "`", "´", " ", "\n",
                                 "\u00a0", "\u00ad", "\u0301", "–", "«", "1", "ª", "Ж", "ﬁ", "¨"};
        QRandomGenerator random(5);
        for (int run = 0; run < 20000; ++run) {
            const QString text = randomText(random, pieces);
            std::string folded;
            appendFolded(folded, text);
            QCOMPARE(QString::fromStdString(folded), fold(text));
            const std::string words = fold(randomText(random, pieces).left(run % 3 + 1)).toStdString();
            const std::size_t length = folded.size();
            finishSearchBuffer(folded);
            const std::string_view within(folded.data(), length);
            QCOMPARE(holdsWords(within, words), within.find(words) != std::string_view::npos);
        }
    }

    void sortsByEachField()
    {
        CardIndex index(catalogueOfTestCards());
        const Query slurr = *readQuery("race:slurr");
        QCOMPARE(codesOf(index.find(slurr, {Field::NameIt})), "S02 S01 S00 S03");
        QCOMPARE(codesOf(index.find(slurr, {Field::NameEn})), "S02 S00 S01 S03");
        QCOMPARE(codesOf(index.find(slurr, {Field::Defence, true})), "S02 S00 S01 S03");
        QCOMPARE(codesOf(index.find(slurr, {}, CardIndex::HiddenSets::LeftOut,
                                    [](const Card& card) { return card.isUnit(); })),
                 "S00 S01 S02");
    }

    void numbersInCodesAndNamesGoByTheirValue()
    {
        std::vector<Card> cards;
        for (const QString number : {"100", "9b", "010", "9", "0", "2"})
            cards.push_back({.code = "C-" + number, .name = {"Drone " + number, {}}});
        CardIndex index{Catalogue(cards)};
        for (const Field field : {Field::Code, Field::NameEn, Field::Owned})
            QCOMPARE(codesOf(index.find({}, {field})), "0 2 9 9b 010 100");
        QCOMPARE(codesOf(inNaturalOrderOfCodes(index.catalogue().cards())), "0 2 9 9b 010 100");
    }

    void anUpdatedIndexEqualsAFreshOne()
    {
        Catalogue catalogue = catalogueOfTestCards();
        CardIndex index(catalogue);
        QRandomGenerator random(9);
        for (int step = 0; step < 200; ++step) {
            const Card& old = *catalogue.cards()[random() % catalogue.size()];
            Card changed = old;
            changed.name.it = randomText(random, {"a", "b", "lunghissimo"});
            changed.set = step % 5 == 0 ? "Hidden" : "Test";
            changed.owned = int(random() % 5);
            if (step % 4 < 2)
                changed.code = QString::number(random() % 100) + u'-' + QString::number(step);
            catalogue = catalogue.edited({{step % 4 == 0 ? std::nullopt : std::optional(old),
                                           step % 4 == 3 ? std::nullopt : std::optional(changed)}},
                                         {{"Hidden", true}});
            index.update(catalogue);
            for (const Field field : {Field::Code, Field::NameIt, Field::Owned}) {
                const auto found = index.find(*readQuery("a"), {field});
                QCOMPARE(found, CardIndex(catalogue).find(*readQuery("a"), {field}));
                QVERIFY(std::ranges::none_of(found, [](const Card* card) { return card->set == "Hidden"; }));
            }
        }
    }
};

EVERZONE_TEST(QueryTest)
#include "query_test.moc"
