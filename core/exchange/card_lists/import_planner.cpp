#include "core/exchange/card_lists/import_planner.h"

#include "core/base/fill.h"
#include "core/cards/card_codes.h"
#include "core/cards/collector/printed_values.h"
#include "core/cards/folding.h"
#include "core/cards/starter_set.h"
#include "core/exchange/card_lists/repeated_rows.h"

#include <algorithm>

namespace everzone {
namespace {

using Way = RowIdentity::Way;

/// What the rows of one card have in common: its code, or while it has none, a name.
QStringList keysOf(const CardEntry& entry, const Card* stored)
{
    if (stored || entry.fills(Field::Code))
        return {(stored ? stored->code : tidyText(*entry[Field::Code], Field::Code)).toCaseFolded()};
    QStringList keys;
    for (const Field field : {Field::NameIt, Field::NameEn}) {
        if (entry.fills(field))
            keys << u'\n' + fold(*entry[field]);
    }
    return keys;
}

/// A lone column of names may hold both languages, whatever its heading.
void forgetNameInOtherLanguage(CardEntry& entry, const Card& card)
{
    for (const auto& [field, other] : {std::pair{Field::NameIt, Field::NameEn}, {Field::NameEn, Field::NameIt}}) {
        if (entry.fills(field) && !entry[other] && fold(*entry[field]) == fold(*textIn(card, other)))
            entry[field].reset();
    }
}

QString sameCardMessage(const CardRow& other)
{
    return fill(ImportPlanner::tr("The same card is also in %1. List each card once, or give each its own code."),
                other.place());
}

} // namespace

ImportPlanner::ImportPlanner(const Catalogue& catalogue, const ImportChoices& choices)
    : m_catalogue(catalogue), m_choices(choices), m_finder(catalogue)
{
    for (const CardSet& set : catalogue.sets()) {
        m_setSpellings.insert(set.name, set.name);
        m_setsByKey.insert(fold(set.name), set.name);
    }
}

ImportPlanner::Reading ImportPlanner::read(const PlacedRow& placed)
{
    Reading reading;
    CardEntry& entry = reading.entry = placed.row.entry(reading.faults);
    RowIdentity& found = reading.found;
    reading.identity = identityField(entry);
    if (!entry.fills(reading.identity))
        found.fault = tr("A row needs a name or a code.");
    else if (reading.identity == Field::Code)
        found = m_finder.byCode(entry, placed.row.hasCollectorNumber());
    else
        found = m_finder.byName(entry);

    if (found.way == Way::Conflict) {
        reading.conflict = {placed.address,           placed.row.place(), found.card->code,
                            found.card->name.shown(), nameIn(entry),      placed.onConflict};
        if (placed.onConflict == ConflictChoice::KeepBoth) {
            entry[Field::Code].reset();
            reading.identity = identityField(entry);
            found = m_finder.byName(entry);
        }
    } else if (found.card && found.way == Way::Name && reading.identity == Field::Code) {
        entry.extra.insert(placed.row.headingOf(Field::Code), *entry[Field::Code]);
    }
    if (found.card) {
        entry[Field::Code].reset();
        (found.way == Way::Name ? forgetKnownNames : forgetNameInOtherLanguage)(entry, *found.card);
    }
    return reading;
}

QList<Error> ImportPlanner::add(const PlacedRow& placed)
{
    Reading reading = read(placed);
    if (reading.conflict) {
        m_plan.conflicts << *reading.conflict;
        if (placed.onConflict == ConflictChoice::Skip) {
            skip();
            return {};
        }
    }
    if (!reading.found.fault.isEmpty())
        return reading.faults << placed.row.errorOf({reading.identity, reading.found.fault});
    if (reading.found.way == Way::OtherSpelling)
        noteSome(m_respeltCodes,
                 fill(tr("The code in %1 was read as %2."), placed.row.place(), reading.found.card->code));
    const QStringList keys = keysOf(reading.entry, reading.found.card);
    for (const QString& key : keys) {
        if (const auto earlier = m_editsByKey.constFind(key); earlier != m_editsByKey.cend())
            return addAgain(*earlier, placed, std::move(reading));
    }
    QList<Error> faults = plan(placed, reading);
    for (const QString& key : faults.isEmpty() ? keys : QStringList())
        m_editsByKey.insert(key, m_plan.edits.size() - 1);
    return faults;
}

QList<Error> ImportPlanner::plan(const PlacedRow& placed, const Reading& reading)
{
    QList<Error> faults = reading.faults;
    const Card* stored = reading.found.card;
    if (!stored && !reading.entry[Field::Kind])
        return faults << placed.row.errorOf({reading.identity, m_finder.whyUnknown(reading.entry)});
    Card card = enter(placed.row, reading.entry, stored, faults);
    if (faults.isEmpty()) {
        m_plan.edits.append({stored ? std::optional(*stored) : std::nullopt, std::move(card)});
        m_firstRows.push_back(placed);
    }
    return faults;
}

QList<Error> ImportPlanner::addAgain(qsizetype index, const PlacedRow& placed, Reading reading)
{
    const PlacedRow& firstRow = m_firstRows[index];
    const Reading first = read(firstRow);
    const CardEntry earlier = m_repeated.value(index, first.entry);
    Card& soFar = *m_plan.edits[index].after;
    CardEntry& later = reading.entry;
    QList<Error>& faults = reading.faults;

    // With nothing to tell their copies apart, these are likelier a slip than a second pile of the card.
    const bool isSlip = !tellCopiesApart(first.entry, later) &&
                        (!later[Field::Owned] || (first.identity == Field::Code) != (reading.identity == Field::Code) ||
                         (later.fills(Field::Kind) && placed.row.repeats(firstRow.row)));
    forgetKnownNames(later, soFar);
    const Card laterCard = enter(placed.row, later, &soFar, faults);
    if (placed.row.continuesFromAbove(Field::Owned))
        later[Field::Owned].reset();
    const bool isOtherName = later.fills(Field::NameIt) || later.fills(Field::NameEn);
    const auto all = withRowAdded(earlier, later, soFar, laterCard, reading.found.card);
    if (isSlip || !all || (isOtherName && isPlainlyAnotherCard(later, soFar)))
        return faults << placed.row.errorOf({reading.identity, sameCardMessage(firstRow.row)});
    Card card = faults.isEmpty() ? enter(placed.row, *all, reading.found.card, faults) : Card();
    if (faults.isEmpty()) {
        soFar = std::move(card);
        m_repeated.insert(index, *all);
    }
    return faults;
}

Card ImportPlanner::enter(const CardRow& row, const CardEntry& entry, const Card* stored, QList<Error>& faults)
{
    EnteredCard entered = enterCard(entry, stored);
    Card& card = entered.card;
    if (entry.fills(Field::Picture) && entered.faults.isEmpty()) {
        if (const auto picture = m_choices.pictures->picture(*entry[Field::Picture])) {
            card.wholePicture = card.wholePicture && (entry[Field::WholePicture] || card.picture == picture->key);
            card.picture = picture->key;
            m_pictures.insert(picture->key, picture->bytes);
        } else {
            entered.faults.append({Field::Picture, picture.error().message});
        }
    } else if (entry[Field::Picture]) {
        card.wholePicture = stored && stored->wholePicture;
    }
    for (const FieldFault& fault : std::as_const(entered.faults))
        faults << row.errorOf(fault);
    if (entered.faults.isEmpty())
        card.set =
            spellingOfSet(card.set.isEmpty() && !stored ? tidyText(m_choices.setForNewCards, Field::Set) : card.set);
    return std::move(card);
}

QString ImportPlanner::spellingOfSet(const QString& typed)
{
    QString& spelling = m_setSpellings[typed];
    if (spelling.isEmpty() && !typed.isEmpty()) {
        spelling = m_setsByKey.value(fold(typed), typed);
        m_setsByKey.insert(fold(typed), spelling);
    }
    return spelling;
}

void ImportPlanner::refuse(const PlacedRow& placed, const QList<Error>& faults)
{
    ++m_plan.badRows;
    for (const Error& fault : faults.mid(0, ImportPlan::mostFaults - m_plan.faults.size())) {
        m_plan.faults << fault;
        m_plan.faultAddresses.append({placed.address.sheet, placed.address.row, placed.row.columnOf(fault)});
    }
}

void ImportPlanner::noteSome(int& count, const QString& notice)
{
    constexpr int mostOfOneKind = 20;
    if (++count <= mostOfOneKind)
        note(count < mostOfOneKind ? notice : notice + u' ' + tr("More like this are not listed."));
}

/// A new card with no code must have a name of its own, or a second import couldn't tell which card it is.
void ImportPlanner::refuseNamesOfOtherRows()
{
    for (qsizetype index = 0; index < m_plan.edits.size(); ++index) {
        const std::optional<Card>& coded = m_plan.edits[index].after;
        if (!coded || coded->code.isEmpty() || isUnofficialSet(coded->set))
            continue;
        for (const QString& name : {coded->name.it, coded->name.en}) {
            const qsizetype other = m_editsByKey.value(u'\n' + fold(name), -1);
            if (other < 0 || !m_plan.edits[other].after)
                continue;
            const Field field = m_plan.edits[other].after->name.it.isEmpty() ? Field::NameEn : Field::NameIt;
            refuse(m_firstRows[other],
                   {m_firstRows[other].row.errorOf({field, sameCardMessage(m_firstRows[index].row)})});
            m_plan.edits[other].after.reset();
        }
    }
}

ImportPlan ImportPlanner::finish()
{
    CodeProposer codes(m_catalogue);
    if (std::ranges::any_of(m_plan.edits, [](const Edit<Card>& edit) { return edit.after->code.isEmpty(); })) {
        refuseNamesOfOtherRows();
        for (auto key = m_editsByKey.keyBegin(); key != m_editsByKey.keyEnd(); ++key)
            codes.reserve(*key);
    }
    int signs = 0;
    for (auto& [before, after] : m_plan.edits) {
        if (before == after) {
            m_plan.unchanged += before ? 1 : 0;
            after.reset();
            continue;
        }
        if (after->code.isEmpty())
            after->code = codes.forCard(*after);
        ++(before ? m_plan.updated : m_plan.added);
        if (!after->printed.isEmpty() && (!before || before->printed != after->printed))
            noteSome(signs, fill("“%1” – %2", after->name.shown(), printedNotice(*after)));
        if (m_pictures.contains(after->picture))
            m_plan.pictures.insert(after->picture, m_pictures.value(after->picture));
    }
    m_plan.edits.removeIf([](const Edit<Card>& edit) { return !edit.after; });
    m_plan.changedFields = changedFieldsOf(m_plan.edits);
    return std::move(m_plan);
}

} // namespace everzone
