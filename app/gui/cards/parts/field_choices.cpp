#include "app/gui/cards/parts/field_choices.h"

#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/collector/card_groups.h"
#include "core/cards/field_table.h"
#include "core/cards/starter_set.h"

#include <QComboBox>
#include <QCoreApplication>

namespace everzone {
namespace {

struct FieldChoices {
    Q_DECLARE_TR_FUNCTIONS(FieldChoices)
};

void addChoices(QComboBox& box, Field field)
{
    if (field == Field::Kind) {
        for (const Kind kind : allKinds)
            box.addItem(icon(idOf(kind)), nameOf(kind), idOf(kind));
    } else if (field == Field::Race) {
        for (const Race race : allRaces)
            box.addItem(icon(idOf(race), colourOf(race)), nameOf(race), idOf(race));
        box.addItem(icon("neutral"), nameOf(Race::None), "neutral");
    } else if (field == Field::Applies) {
        for (const Applies applies : allApplies)
            box.addItem(nameOf(applies), idOf(applies));
    } else {
        for (const int bits : {1, 2, 4, 3, 5, 6, 7})
            box.addItem(nameOf(Terrains::fromInt(bits)), idsOf(Terrains::fromInt(bits)).join(u'+'));
    }
}

} // namespace

bool hasChoices(Field field)
{
    return specOf(field).type == FieldType::Choice || field == Field::Set ||
           (specOf(field).has(Groups) && specOf(field).text);
}

QComboBox* makeChoiceBox(Field field, const Catalogue& catalogue, QWidget* parent)
{
    auto* box = new QComboBox(parent);
    box->setObjectName(idOf(field));
    box->setAccessibleName(nameOf(field));
    if (specOf(field).type == FieldType::Choice) {
        addChoices(*box, field);
        return box;
    }
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    if (field == Field::Set) {
        // Completing "Base" to "Base 2" unasked would put cards in the wrong set.
        box->setCompleter(nullptr);
        for (const CardSet& set : catalogue.sets())
            box->addItem(set.name, set.name);
    } else {
        for (const CardGroup& group : groupCards(catalogue.cards(), {field})) {
            if (!group.value.isEmpty())
                box->addItem(group.value, group.value);
        }
    }
    box->setCurrentIndex(-1);
    return box;
}

QString chosenText(const QComboBox& box)
{
    return box.isEditable() ? box.currentText() : box.currentData().toString();
}

void choose(QComboBox& box, const QString& storedText)
{
    if (box.isEditable())
        box.setEditText(storedText);
    else
        box.setCurrentIndex(std::max(0, box.findData(storedText.isEmpty() ? "neutral" : storedText)));
}

QString labelOfSet(const QString& name)
{
    if (name.isEmpty())
        return FieldChoices::tr("No set");
    return isUnofficialSet(name) ? fill(FieldChoices::tr("%1 (unofficial)"), name) : name;
}

} // namespace everzone
