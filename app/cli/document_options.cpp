#include "app/cli/document_options.h"

#include "app/cli/context.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct DocumentOptions {
    Q_DECLARE_TR_FUNCTIONS(DocumentOptions)
};

} // namespace

QList<Option> documentOptions()
{
    return {{"event", "NAME", DocumentOptions::tr("The event's name, for printed pages.")},
            {"date", "DATE", DocumentOptions::tr("The event's date, as 2027-03-14.")},
            paperOption()};
}

Option paperOption()
{
    return {"paper", "a4|letter", DocumentOptions::tr("The paper's size. Default: a4.")};
}

Result<SheetDetails> eventArguments(const Context& context)
{
    const QDate date = QDate::fromString(context.value("date"), "yyyy-MM-dd");
    if (context.has("date") && !date.isValid())
        return Error{"bad-option",
                     fill(DocumentOptions::tr("“%1” is not a date. Write it as 2027-03-14."), context.value("date")),
                     "--date"};
    return SheetDetails{.event = context.value("event").left(limits::nameLength), .date = date};
}

Result<Paper> paperArgument(const Context& context)
{
    const QString paper = context.value("paper").toLower();
    if (paper == "letter")
        return Paper::Letter;
    if (paper == "a4" || !context.has("paper"))
        return Paper::A4;
    return Error{"bad-option", fill(DocumentOptions::tr("“%1” is neither a4 nor letter."), context.value("paper")),
                 "--paper"};
}

} // namespace everzone::cli
