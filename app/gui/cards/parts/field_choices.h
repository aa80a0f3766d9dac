#pragma once

#include "core/cards/card_field.h"
#include "core/cards/catalogue.h"

class QComboBox;

namespace everzone {

/// Whether the field's values are picked from a list.
bool hasChoices(Field field);

/// A box with the field's values: their names to read, and as each item's data the text that files hold. The box for
/// a text, such as the set, also takes a new one.
QComboBox* makeChoiceBox(Field field, const Catalogue& catalogue, QWidget* parent = nullptr);

/// The box's value as files hold it.
QString chosenText(const QComboBox& box);
void choose(QComboBox& box, const QString& storedText);

/// The set's name for people, which says so of the unofficial one.
QString labelOfSet(const QString& name);

} // namespace everzone
