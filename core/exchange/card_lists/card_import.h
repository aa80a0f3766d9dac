#pragma once

#include "core/base/edit.h"
#include "core/cards/catalogue.h"
#include "core/exchange/card_lists/sheet_layout.h"

namespace everzone {

/// What an import would do. Nothing is written until someone applies its edits.
struct ImportPlan {
    QList<Edit<Card>> edits; ///< Of the good rows, in their order.
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int badRows = 0;
    QList<Error> faults; ///< Each with its row, column and value as its place; the first `mostFaults` of them.
    QStringList notices; ///< The columns, rows and sheets that were passed over.

    static constexpr int mostFaults = 2000;

    /// Refuses the file if a row is bad, with all the faults, one to a line.
    Status check() const;
};

/// Matches each row to its card, by code or else by name, and checks it. New cards that name no set go into
/// `setForNewCards`. Fails only if cancelled, or if no column tells the cards apart.
Result<ImportPlan> planImport(const Workbook& workbook, const QList<SheetLayout>& layouts, const Catalogue& catalogue,
                              const QString& setForNewCards = {}, Progress* progress = nullptr);

struct ImportChoices {
    QString sheet; ///< Empty to detect which sheets hold cards.
    QString setForNewCards;
};

/// The plan for a file that no one previews: a list without headings is refused, since its columns would be a guess.
Result<ImportPlan> planImport(const QByteArray& bytes, const Catalogue& catalogue, const ImportChoices& choices = {});

} // namespace everzone
