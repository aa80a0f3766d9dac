#include "core/base/json.h"
#include "core/base/json_node.h"
#include "core/cards/card_entry.h"
#include "core/cards/field_table.h"
#include "core/exchange/card_lists/card_json.h"
#include "tests/support/library_probe.h"
#include "tests/support/property.h"
#include "tests/support/random_abilities.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

namespace {

/// Made of what trips up SQL and JSON.
QString anyText()
{
    static const QStringList pieces =
        QString("a¦'¦\"¦;¦,¦ - ¦\t¦\n¦ ¦0¦e\u0300¦🚀¦%s¦%1¦:p1¦\\¦{¦[¦it¦extra:¦null¦X¦/").split("¦");
    QString typed;
    for (int count = anyNumber(0, 4); count > 0; --count)
        typed += anyOf(pieces);
    return typed;
}

QString anyValue(const FieldSpec& spec, Kind kind)
{
    if (spec.type == FieldType::Flag)
        return anyOf(QStringList{"", "x"});
    if (spec.type != FieldType::Number)
        return anyText();
    const auto [lowest, highest] = boundsOf(kind, spec.field);
    if (spec.has(OnFace) && anyNumber(0, 4) == 4)
        return anyOf(QStringList{"X", "*", lowest < 0 ? "-X" : "x"});
    return QString::number(anyNumber(lowest, highest));
}

/// As someone would enter it, with a value for every row of the field table.
Card anyCard(const QString& code)
{
    Card model{.code = code,
               .name = {{}, "n"},
               .kind = anyOf(allKinds),
               .race = anyOf(allRaces),
               .applies = anyOf(allApplies)};
    model.terrain = model.isLocation() ? Terrains(anyOf(allTerrains)) : Terrains::fromInt(anyNumber(1, 7));
    if (engine::Random random(anyNumber(0, 9999)); anyNumber(0, 1) == 1)
        model.abilities = randomAbilities(random, model.kind, 3, {.isExtreme = true});
    CardEntry entry;
    for (const FieldSpec& spec : fieldTable) {
        const bool isModelled =
            spec.type == FieldType::Choice || spec.type == FieldType::Sentences || spec.field == Field::Code;
        if (spec.type != FieldType::Tick && hasField(model.kind, spec.field))
            entry[spec.field] = isModelled ? storedText(model, spec.field) : anyValue(spec, model.kind);
    }
    *entry[Field::NameEn] += u'n';
    for (int count = anyNumber(0, 3); count > 0; --count)
        entry.extra.insert(anyOf(QStringList{"it", "Prezzo \"vero\"", "attack", "extra:a"}), anyText());
    const EnteredCard entered = enterCard(entry);
    if (!entered.faults.isEmpty())
        RC_FAIL(entered.faults.first().message.toStdString());
    RC_ASSERT(bool(entered.card.abilities == model.abilities));
    return entered.card;
}

void assertSame(const Card& found, const Card& wanted)
{
    RC_ASSERT(compactJson(cardToJson(found)).toStdString() == compactJson(cardToJson(wanted)).toStdString());
    RC_ASSERT(bool(found == wanted));
}

} // namespace

class CardFieldsRoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyCardComesBackFromItsJson()
    {
        VERIFY_PROPERTY(300, [] {
            const Card card = anyCard("A-1");
            const Result<Card> read = cardFromJson(*parseJson(jsonBytes(cardToJson(card))));
            if (!read)
                RC_FAIL(read.error().text().toStdString());
            assertSame(*read, card);
        });
    }

    void anyCardComesBackFromTheLibrary()
    {
        const QTemporaryDir folder;
        const auto library = openLibrary(folder.filePath("library.db"));
        VERIFY_PROPERTY(40, [&] {
            std::optional<Card> stored;
            for (const std::optional<Card>& next : {std::optional(anyCard("A-1")), std::optional(anyCard("A-2")), {}}) {
                Change change{.cards = {{stored, next}}};
                RC_ASSERT(library->apply(change).ok());
                stored = next;
                if (next)
                    assertSame(*library->catalogue()->cards().at(0), *next);
            }
        });
    }
};

EVERZONE_TEST(CardFieldsRoundTripTest)
#include "card_fields_round_trip_test.moc"
