#include "core/cards/card_entry.h"
#include "core/exchange/card_export.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/card_lists/card_list.h"
#include "tests/support/property.h"
#include "tests/support/random_abilities.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

namespace {

/// Made of what trips up files and spreadsheets.
QString awkwardText(Field field, const QString& ending = {})
{
    static const QStringList pieces =
        QString("a¦=¦+¦-¦@¦'¦\"¦;¦,¦|¦\t¦\n¦ ¦1¦0¦à¦🚀¦<r>¦</r>¦&amp;¦_x0041_¦%1¦\\¦sep=¦#N/A¦Totale¦Nome¦n/a¦{")
            .split("¦");
    QString typed;
    for (int count = anyNumber(0, 4); count > 0; --count)
        typed += anyOf(pieces);
    return tidyText(typed + ending, field);
}

Card anyCard(int number)
{
    Card card;
    card.code = awkwardText(Field::Code, QString::number(number).rightJustified(3, u'0'));
    card.name = {awkwardText(Field::NameIt), awkwardText(Field::NameEn, "n")};
    card.text = {awkwardText(Field::TextIt), awkwardText(Field::TextEn)};
    card.flavour = {awkwardText(Field::FlavourIt), awkwardText(Field::FlavourEn)};
    card.set = anyOf(QStringList{"", "=Set", "Città; \"alta\""});
    card.kind = anyOf(allKinds);
    card.terrain = card.isLocation() ? Terrains(anyOf(allTerrains)) : Terrains::fromInt(anyNumber(1, 7));
    if (card.isUnit() || (card.kind == Kind::Support && anyNumber(0, 1) == 1))
        card.race = anyOf(allRaces);
    if (card.kind == Kind::Support)
        card.applies = anyOf(allApplies);
    for (const Field field : numberFields) {
        const auto [lowest, highest] = boundsOf(card.kind, field);
        card.*numberMember(field) = hasField(card.kind, field) ? anyNumber(lowest, highest) : 0;
    }
    card.notes = awkwardText(Field::Notes);
    card.rarity = awkwardText(Field::Rarity);
    card.types = QStringList{"Drone", "Unità d'assalto"}.mid(anyNumber(0, 2));
    for (int count = anyNumber(0, 2); count > 0; --count)
        card.extra.insert(anyOf(QStringList{"Prezzo", "Attack", "Luogo", "extra:a", "=1", "2026", "it", "a;\"b"}),
                          awkwardText(Field::Extra, "e"));
    if (card.isUnit() && anyNumber(0, 3) == 3) {
        card.attack = 0;
        card.printed.insert("attack", anyOf(QStringList{"X", "*"}));
    }
    if (engine::Random random(anyNumber(0, 1000)); anyNumber(0, 3) == 3)
        card.abilities = randomAbilities(random, card.kind, 2);
    return card;
}

Catalogue anyCatalogue()
{
    std::vector<Card> cards;
    for (int number = anyNumber(0, 6); number > 0; --number)
        cards.push_back(anyCard(number));
    return Catalogue(std::move(cards));
}

std::string jsonOf(const Card& card)
{
    return QJsonDocument(cardToJson(card)).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

class CardRoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyListReadsBackToTheSameCards_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"cards.csv", "cards.tsv", "cards.xlsx", "cards.json"})
            QTest::newRow(name) << name;
    }
    void anyListReadsBackToTheSameCards()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        VERIFY_PROPERTY(40, [&] {
            const Catalogue catalogue = anyCatalogue();
            const ListStyle style{
                anyOf(std::array<std::optional<Language>, 3>{std::nullopt, Language::Italian, Language::English})};
            RC_ASSERT(exportCards(folder.filePath(name), catalogue.cards(), catalogue, nullptr, style).ok());
            const auto cards = readCardList(contentsOf(folder.filePath(name)), name);
            if (!cards)
                RC_FAIL(cards.error().text().toStdString());
            RC_ASSERT(int(cards->size()) == catalogue.size());
            for (int at = 0; at < catalogue.size(); ++at) {
                RC_ASSERT(jsonOf((*cards)[at]) == jsonOf(*catalogue.cards()[at]));
                RC_ASSERT(bool((*cards)[at] == *catalogue.cards()[at]));
            }
        });
    }
};

EVERZONE_TEST(CardRoundTripTest)
#include "card_round_trip_test.moc"
