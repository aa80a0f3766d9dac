#pragma once

#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/card_lists/card_rows.h"
#include "core/exchange/card_lists/row_identity.h"

#include <QCoreApplication>

namespace everzone {

struct PlacedRow {
    CardRow row;
    CellAddress address;
    ConflictChoice onConflict = ConflictChoice::Replace;
};

/// Makes a plan of a list's rows, one after the other. All that it is given must outlive it.
class ImportPlanner {
    Q_DECLARE_TR_FUNCTIONS(ImportPlanner)

public:
    ImportPlanner(const Catalogue& catalogue, const ImportChoices& choices);

    void expect(qsizetype moreRows) { m_plan.edits.reserve(m_plan.edits.size() + moreRows); }

    /// Adds the row to the plan, or gives its faults: the caller may yet find that it is no card's row.
    QList<Error> add(const PlacedRow& placed);
    void refuse(const PlacedRow& placed, const QList<Error>& faults);
    void skip() { ++m_plan.skippedRows; }
    void note(const QString& notice) { m_plan.notices << notice; }

    ImportPlan finish();

private:
    struct Reading {
        CardEntry entry; ///< Without what only served to find the card.
        Field identity = Field::Code;
        RowIdentity found;
        std::optional<ImportConflict> conflict;
        QList<Error> faults;
    };

    Reading read(const PlacedRow& placed);
    QList<Error> plan(const PlacedRow& placed, const Reading& reading);
    QList<Error> addAgain(qsizetype index, const PlacedRow& placed, Reading reading);
    /// What is wrong is added to `faults`.
    Card enter(const CardRow& row, const CardEntry& entry, const Card* stored, QList<Error>& faults);
    QString spellingOfSet(const QString& typed);
    void refuseNamesOfOtherRows();
    void noteSome(int& count, const QString& notice);

    const Catalogue& m_catalogue;
    const ImportChoices& m_choices;
    CardFinder m_finder;
    ImportPlan m_plan;                  ///< Until the end, its edits include the cards that stay as they are.
    std::vector<PlacedRow> m_firstRows; ///< One for each edit.
    QHash<QString, qsizetype> m_editsByKey;
    QHash<qsizetype, CardEntry> m_repeated; ///< By edit: all its rows so far, if it has several.
    QHash<QString, QByteArray> m_pictures;
    QHash<QString, QString> m_setSpellings;
    QHash<QString, QString> m_setsByKey;
    int m_respeltCodes = 0;
};

} // namespace everzone
