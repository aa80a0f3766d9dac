#include "core/exchange/card_lists/import_plan.h"

#include "core/base/fill.h"
#include "core/cards/card_edits.h"
#include "core/cards/collector/own_fields.h"

#include <QCoreApplication>

#include <map>

namespace everzone {
namespace {

struct ImportPlanWords {
    Q_DECLARE_TR_FUNCTIONS(ImportPlanWords)
};

} // namespace

QString ImportConflict::description() const
{
    return fill(ImportPlanWords::tr("%1 is “%2” in the library, and “%3” in the list."), code, storedName, listedName);
}

Status ImportPlan::check() const
{
    if (badRows == 0)
        return {};
    QStringList lines{ImportPlanWords::tr("%n row(s) can't be read, so nothing was imported.", nullptr, badRows)};
    for (const Error& fault : faults)
        lines << fault.text();
    if (faults.size() == mostFaults)
        lines << fill(ImportPlanWords::tr("These are the first %1 faults."), mostFaults);
    return Error{"bad-rows", lines.join(u'\n')};
}

QString ImportPlan::describeChangedFields() const
{
    QStringList parts;
    for (const auto& [key, cards] : changedFields)
        parts << fill("“%1” (%2)", nameOf(key), cards);
    return parts.isEmpty() ? QString() : fill(ImportPlanWords::tr("Fields that change: %1."), parts.join(", "));
}

QString describeImported(const Card& before, const Card& after)
{
    QStringList changes{describeChanges(before, after)};
    if (before.picture != after.picture || before.wholePicture != after.wholePicture)
        changes << ImportPlanWords::tr("The picture changes");
    changes.removeAll(QString());
    return changes.join("; ");
}

QList<ChangedField> changedFieldsOf(const QList<Edit<Card>>& edits)
{
    std::map<std::pair<Field, QString>, int> counts;
    for (const auto& [before, after] : edits) {
        if (!before || !after)
            continue;
        for (const Field field : cardFields) {
            if (differsIn(field, *before, *after))
                ++counts[{field, {}}];
        }
        for (const QString& name : before->extra == after->extra ? QStringList() : ownFieldsOf({&*before, &*after})) {
            if (before->extra.value(name) != after->extra.value(name))
                ++counts[{Field::Extra, name}];
        }
        if (before->picture != after->picture || before->wholePicture != after->wholePicture)
            ++counts[{Field::Picture, {}}];
    }
    QList<ChangedField> changed;
    for (const auto& [key, cards] : counts)
        changed.append({{key.first, key.second}, cards});
    return changed;
}

} // namespace everzone
