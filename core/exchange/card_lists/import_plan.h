#pragma once

#include "core/base/edit.h"
#include "core/base/result.h"
#include "core/cards/card_field.h"
#include "core/exchange/card_lists/sheet_layout.h"

namespace everzone {

/// Indexes into a workbook's sheets, that sheet's rows and that row's cells.
struct CellAddress {
    int sheet = 0;
    int row = 0;
    int column = -1; ///< -1 for the whole row.
};

/// A row whose code belongs to a plainly different card.
struct ImportConflict {
    CellAddress address;
    QString place; ///< Such as "row 3".
    QString code;
    QString storedName;
    QString listedName;
    ConflictChoice choice = ConflictChoice::Replace;

    QString description() const;
};

struct ChangedField {
    FieldKey key;
    int cards = 0;
};

/// What an import would do. Nothing is written until someone applies its edits.
struct ImportPlan {
    QList<Edit<Card>> edits; ///< Of the good rows, in their order.
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int badRows = 0;
    QList<Error> faults; ///< Each with its row, column and value as its place; the first `mostFaults` of them.
    QStringList notices; ///< What was passed over, or read otherwise than it stands.
    QList<CellAddress> faultAddresses; ///< One for each of `faults`.
    QList<ImportConflict> conflicts;
    int skippedRows = 0;                ///< By the user's choice.
    QList<ChangedField> changedFields;  ///< Of the cards that were there before.
    QMap<QString, QByteArray> pictures; ///< Those that the edits bring, by key.

    static constexpr int mostFaults = 2000;

    /// Refuses the file if a row is bad, with all the faults, one to a line.
    Status check() const;

    /// Such as "Fields that change: Set (2), Owned (2)."; empty if none does.
    QString describeChangedFields() const;
};

/// describeChanges(), and a word for a new picture.
QString describeImported(const Card& before, const Card& after);

/// How many of the edited cards change in each field, in the order of the columns.
QList<ChangedField> changedFieldsOf(const QList<Edit<Card>>& edits);

} // namespace everzone
