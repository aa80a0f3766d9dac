#pragma once

#include "core/cards/catalogue.h"
#include "core/exchange/card_lists/import_plan.h"
#include "core/exchange/card_lists/list_pictures.h"

#include <memory>

namespace everzone {

struct ImportChoices {
    QString sheet;                                       ///< Empty to detect which sheets hold cards.
    QString setForNewCards;                              ///< For those that name none.
    QString encoding;                                    ///< Empty for the usual ones.
    ConflictChoice onConflict = ConflictChoice::Replace; ///< Where the layout has no choice for the row.
    std::shared_ptr<ListPictures> pictures; ///< Null for a list that has no folder: its pictures are passed over.
};

/// Matches each row to its card, by code or else by name, and checks it. Fails only if cancelled, if a sheet can't be
/// read, or if no column tells the cards apart. The choices of sheet and encoding have been made by then.
Result<ImportPlan> planImport(const Workbook& workbook, const QList<SheetLayout>& layouts, const ImportChoices& choices,
                              const Catalogue& catalogue, Progress* progress = nullptr);
Result<ImportPlan> planImport(const Workbook& workbook, const QList<SheetLayout>& layouts, const Catalogue& catalogue,
                              const QString& setForNewCards = {}, Progress* progress = nullptr);

/// The plan for a file that no one previews: a list without headings is refused, since its columns would be a guess.
Result<ImportPlan> planImport(const QByteArray& bytes, const Catalogue& catalogue, const ImportChoices& choices = {});

} // namespace everzone
