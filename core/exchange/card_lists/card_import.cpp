#include "core/exchange/card_lists/card_import.h"

#include "core/base/fill.h"
#include "core/cards/card_codes.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/folding.h"
#include "core/exchange/card_lists/card_rows.h"

#include <QCoreApplication>

#include <algorithm>
#include <deque>

namespace everzone {
namespace {

constexpr std::array nameFields{Field::NameIt, Field::NameEn};

class ImportPlanner {
    Q_DECLARE_TR_FUNCTIONS(ImportPlanner)

public:
    ImportPlanner(const Workbook& workbook, const Catalogue& catalogue, const QString& setForNewCards)
        : m_workbook(workbook), m_catalogue(catalogue), m_setForNewCards(tidyText(setForNewCards, Field::Set))
    {
        for (const CardSet& set : catalogue.sets()) {
            m_setSpellings.insert(set.name, set.name);
            m_setsByKey.insert(fold(set.name), set.name);
        }
    }

    Status readSheet(const Sheet& sheet, const SheetLayout& sheetLayout, Progress* progress)
    {
        if (!sheetLayout.included) {
            if (!sheet.rows.empty() || sheet.fault)
                m_plan.notices << fill(tr("The sheet “%1” was not read."), sheet.name);
            return {};
        }
        if (sheet.fault)
            return sheet.fault->within(fill(tr("sheet “%1”"), sheet.name));
        if (m_workbook.origin == Workbook::Origin::Json && sheet.rows.size() == 1)
            return {};
        if (!identifiesCards(sheetLayout.fields))
            return Error{"no-headings", tr("No column gives the cards' names or codes.")};
        noteIgnoredColumns(sheet, sheetLayout);
        const SheetLayout* layout = &sheetLayout;
        if (progress)
            progress->total = std::ssize(sheet.rows);
        m_plan.edits.reserve(m_plan.edits.size() + std::ssize(sheet.rows));
        for (int at = layout->headingRow + 1; at < std::ssize(sheet.rows); ++at) {
            RETURN_IF_ERROR(checkNotCancelled(progress));
            if (progress)
                progress->done.store(at, std::memory_order_relaxed);
            const CardRow row(m_workbook, sheet, *layout, sheet.rows[at]);
            const QList<Error> faults = row.isUnused() ? QList<Error>() : readRow(row);
            if (faults.isEmpty() ||
                (layout->headingRow >= 0 && sheet.rows[at].cells == sheet.rows[layout->headingRow].cells))
                continue;
            if (m_workbook.origin != Workbook::Origin::Json && startsNewTable(sheet.rows[at].cells))
                layout = &m_laterLayouts.emplace_back(layoutWithHeadingRow(sheet, at));
            else if (row.isRemark())
                m_plan.notices << fill(tr("Passed over as a total or a title: %1."), row.place());
            else
                refuse(faults);
        }
        return {};
    }

    ImportPlan finish()
    {
        refuseNamesOfOtherRows();
        CodeProposer codes(m_catalogue);
        for (auto code = m_rowsByCode.keyBegin(); !m_codeless.empty() && code != m_rowsByCode.keyEnd(); ++code)
            codes.reserve(*code);
        for (Edit<Card>& edit : m_plan.edits) {
            if (edit.after->code.isEmpty())
                edit.after->code = codes.nextIn(edit.after->set);
            ++(edit.before ? m_plan.updated : m_plan.added);
        }
        return std::move(m_plan);
    }

private:
    static bool startsNewTable(const QStringList& cells)
    {
        const int score = headingScore(cells);
        return score >= 2 &&
               score * 2 > std::ranges::count_if(cells, [](const QString& cell) { return !isBlank(cell); });
    }

    void noteIgnoredColumns(const Sheet& sheet, const SheetLayout& layout)
    {
        QStringList ignored;
        for (int column = 0; column < layout.fields.size(); ++column) {
            const auto fills = [&](const SheetRow& row) { return !isBlank(row.cells.value(column)); };
            if (layout.fields[column])
                continue;
            if (!isBlank(layout.headings[column]))
                ignored << layout.headings[column].simplified();
            else if (std::any_of(sheet.rows.begin() + layout.headingRow + 1, sheet.rows.end(), fills))
                ignored << columnLetters(column);
        }
        if (!ignored.isEmpty())
            m_plan.notices << fill(tr("Ignored columns: %1."), ignored.join(", "));
    }

    void refuse(const QList<Error>& faults)
    {
        ++m_plan.badRows;
        m_plan.faults += faults.mid(0, ImportPlan::mostFaults - m_plan.faults.size());
    }

    static Field identityField(const CardEntry& entry)
    {
        for (const Field field : {Field::Code, Field::NameIt, Field::NameEn}) {
            if (entry.fills(field))
                return field;
        }
        return entry[Field::NameIt] ? Field::NameIt : entry[Field::NameEn] ? Field::NameEn : Field::Code;
    }

    /// The cards that bear one of the row's names; among several, those of the row's set.
    std::vector<const Card*> namesakes(const CardEntry& entry) const
    {
        std::vector<const Card*> found;
        for (const Field field : nameFields) {
            for (const Card* card :
                 entry.fills(field) ? m_catalogue.named(*entry[field]) : std::vector<const Card*>()) {
                if (std::ranges::find(found, card) == found.end())
                    found.push_back(card);
            }
        }
        const auto narrow = [&](auto isOut) {
            if (found.size() > 1 && !std::ranges::all_of(found, isOut))
                std::erase_if(found, isOut);
        };
        if (entry.fills(Field::Set))
            narrow([&](const Card* card) { return fold(card->set) != fold(*entry[Field::Set]); });
        narrow([&](const Card* card) { return m_catalogue.isHidden(*card); });
        return found;
    }

    /// A name that served to find the card says nothing about its spelling or its language.
    static void forgetKnownNames(CardEntry& entry, const Card& stored)
    {
        for (const Field field : nameFields) {
            const QString key = entry.fills(field) ? fold(*entry[field]) : QString();
            if (key.isEmpty() || key == fold(stored.name.it) || key == fold(stored.name.en))
                entry[field].reset();
        }
    }

    QString spellingOfSet(const QString& typed)
    {
        QString& spelling = m_setSpellings[typed];
        if (spelling.isEmpty() && !typed.isEmpty()) {
            spelling = m_setsByKey.value(fold(typed), typed);
            m_setsByKey.insert(fold(typed), spelling);
        }
        return spelling;
    }

    /// Adds the row to the plan, or gives its faults.
    QList<Error> readRow(const CardRow& row)
    {
        QList<Error> faults;
        CardEntry entry = row.entry(faults);
        const Field identity = identityField(entry);
        const auto refused = [&](const QString& message) { return faults << row.errorOf({identity, message}); };
        if (!entry.fills(identity))
            return refused(tr("A row needs a name or a code."));

        const Card* stored = nullptr;
        if (identity == Field::Code) {
            stored = m_catalogue.find(tidyText(*entry[Field::Code], Field::Code));
            if (stored)
                entry[Field::Code].reset();
        } else if (const auto found = namesakes(entry); found.size() > 1) {
            return refused(fill(tr("Several cards have this name, such as %1 and %2. Add a column with the code."),
                                found[0]->code, found[1]->code));
        } else if (found.size() == 1) {
            stored = found.front();
            forgetKnownNames(entry, *stored);
        }
        if (!stored && !entry[Field::Kind])
            return refused(tr("There is no such card yet. To add it, the list needs its kind and its values."));

        EnteredCard entered = enterCard(entry, stored);
        for (const FieldFault& fault : std::as_const(entered.faults))
            faults << row.errorOf(fault);
        const QString key = entered.card.code.toCaseFolded();
        if (const auto earlier = m_rowsByCode.constFind(key); earlier != m_rowsByCode.cend())
            return refused(sameCardMessage(m_rows[*earlier]));
        if (!key.isEmpty()) {
            m_rowsByCode.insert(key, m_rows.size());
            m_rows.push_back(row);
        }
        if (faults.isEmpty())
            accept(row, stored, std::move(entered.card));
        return faults;
    }

    static QString sameCardMessage(const CardRow& other)
    {
        return fill(tr("The same card is also in %1. List each card once, or give each its own code."), other.place());
    }

    void accept(const CardRow& row, const Card* stored, Card card)
    {
        card.set = spellingOfSet(card.set.isEmpty() && !stored ? m_setForNewCards : card.set);
        if (stored && card == *stored) {
            ++m_plan.unchanged;
            return;
        }
        if (card.code.isEmpty())
            m_codeless.emplace_back(m_plan.edits.size(), row);
        m_plan.edits.append({stored ? std::optional(*stored) : std::nullopt, std::move(card)});
    }

    /// A new card with no code must have a name of its own, or a second import couldn't tell which card it is.
    void refuseNamesOfOtherRows()
    {
        if (m_codeless.empty())
            return;
        QHash<QString, const CardRow*> rowsByName;
        const auto claimNames = [&](const Card& card, const CardRow& row) {
            const QString italian = fold(card.name.in(Language::Italian));
            const QString english = fold(card.name.in(Language::English));
            const CardRow* other = rowsByName.value(italian, rowsByName.value(english));
            if (!other) {
                rowsByName.insert(italian, &row);
                rowsByName.insert(english, &row);
            }
            return other;
        };
        for (const Edit<Card>& edit : std::as_const(m_plan.edits)) {
            if (!edit.after->code.isEmpty())
                claimNames(*edit.after, m_rows[m_rowsByCode.value(edit.after->code.toCaseFolded())]);
        }
        for (const auto& [index, row] : m_codeless) {
            std::optional<Card>& card = m_plan.edits[index].after;
            if (const CardRow* other = claimNames(*card, row)) {
                refuse(
                    {row.errorOf({card->name.it.isEmpty() ? Field::NameEn : Field::NameIt, sameCardMessage(*other)})});
                card.reset();
            }
        }
        m_plan.edits.removeIf([](const Edit<Card>& edit) { return !edit.after; });
    }

    const Workbook& m_workbook;
    const Catalogue& m_catalogue;
    QString m_setForNewCards;
    ImportPlan m_plan;
    std::deque<SheetLayout> m_laterLayouts;
    std::vector<CardRow> m_rows;
    QHash<QString, std::size_t> m_rowsByCode;              ///< Into m_rows, by case-folded code.
    std::vector<std::pair<qsizetype, CardRow>> m_codeless; ///< With their places among the plan's edits.
    QHash<QString, QString> m_setSpellings;
    QHash<QString, QString> m_setsByKey;
};

Status requireHeadings(const Workbook& workbook, const QList<SheetLayout>& layouts)
{
    if (std::ranges::all_of(workbook.sheets, [](const Sheet& sheet) { return sheet.rows.empty(); }))
        return Error{"empty-list", ImportPlanner::tr("The file is empty.")};
    for (const SheetLayout& layout : layouts) {
        if (layout.included && layout.headingRow < 0)
            return Error{"no-headings",
                         ImportPlanner::tr("No row of headings was found. A card list needs one, with a column “Name” "
                                           "or “Code”, and commas, semicolons or tabs between the columns.")};
    }
    return {};
}

} // namespace

Status ImportPlan::check() const
{
    if (badRows == 0)
        return {};
    QStringList lines{ImportPlanner::tr("%n row(s) can't be read, so nothing was imported.", nullptr, badRows)};
    for (const Error& fault : faults)
        lines << fault.text();
    if (faults.size() == mostFaults)
        lines << fill(ImportPlanner::tr("These are the first %1 faults."), mostFaults);
    return Error{"bad-rows", lines.join(u'\n')};
}

Result<ImportPlan> planImport(const Workbook& workbook, const QList<SheetLayout>& layouts, const Catalogue& catalogue,
                              const QString& setForNewCards, Progress* progress)
{
    if (const QString fault = textFault(tidyText(setForNewCards, Field::Set), Field::Set); !fault.isEmpty())
        return Error{"bad-set", fault, nameOf(Field::Set)};
    ImportPlanner planner(workbook, catalogue, setForNewCards);
    for (qsizetype at = 0; at < layouts.size(); ++at)
        RETURN_IF_ERROR(planner.readSheet(workbook.sheets[at], layouts[at], progress));
    return planner.finish();
}

Result<ImportPlan> planImport(const QByteArray& bytes, const Catalogue& catalogue, const ImportChoices& choices)
{
    const Result<Workbook> workbook = readWorkbook(bytes);
    RETURN_IF_ERROR(workbook);
    QList<SheetLayout> layouts = detectLayouts(*workbook);
    if (!choices.sheet.isEmpty())
        RETURN_IF_ERROR(chooseSheet(*workbook, choices.sheet, layouts));
    RETURN_IF_ERROR(requireHeadings(*workbook, layouts));
    return planImport(*workbook, layouts, catalogue, choices.setForNewCards);
}

} // namespace everzone
