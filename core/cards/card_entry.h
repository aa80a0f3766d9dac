#pragma once

#include "core/cards/card_field.h"

#include <QList>

namespace everzone {

/// What someone typed for a card, in a form, a table cell or a row of a file. A field that is not given is left alone.
class CardEntry {
public:
    std::optional<QString>& operator[](Field field) { return m_texts[static_cast<int>(field)]; }
    const std::optional<QString>& operator[](Field field) const { return m_texts[static_cast<int>(field)]; }

    /// Whether the field is given, and not blank.
    bool fills(Field field) const;

    QMap<QString, QString> extra; ///< The user's own fields that are given, by name.

private:
    std::array<std::optional<QString>, fieldCount> m_texts;
};

struct FieldFault {
    Field field = Field::Code;
    QString message;
    QString ownName; ///< For Field::Extra, as the entry has it.
};

struct EnteredCard {
    Card card;                ///< With every good value, so that a form can show it even while there are faults.
    QList<FieldFault> faults; ///< At most one for each field, and for each of the user's own.
};

/// The one check of a card's values: nothing is guessed or clamped. `stored` is the card to change, or null for a new
/// one, whose code may be left for the caller to give.
/// A blank clears a text and the copies owned. A value that the kind can't do without stays as stored. A support's
/// blank values go back to their defaults if the entry states the kind, and so describes the whole card. The picture's
/// path is the caller's to read.
EnteredCard enterCard(const CardEntry& entry, const Card* stored = nullptr);

/// A text as cards hold it: composed accents, no spaces around it, and for a name or code no line breaks.
QString tidyText(const QString& text, Field field);

/// Why a tidy text can't be that field's value; empty if it can.
QString textFault(const QString& text, Field field);

} // namespace everzone
