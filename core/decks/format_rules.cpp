#include "core/decks/format_rules.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct FormatRules {
    Q_DECLARE_TR_FUNCTIONS(FormatRules)
};

constexpr QStringView standardName = u"Standard";

} // namespace

QString nameOf(const Format& format)
{
    return format.name.isEmpty() ? standardName.toString() : format.name;
}

QStringList formatNames(const QList<Format>& formats)
{
    QStringList names{nameOf(Format())};
    for (const Format& format : formats)
        names << format.name;
    return names;
}

QString summaryOf(const Format& format)
{
    QStringList parts{format.leaderCounts
                          ? FormatRules::tr("at least %n card(s) with the leader", nullptr, format.minimumCards)
                          : FormatRules::tr("at least %n card(s) besides the leader", nullptr, format.minimumCards)};
    parts << (format.copyLimit > 0 ? FormatRules::tr("up to %n copies", nullptr, format.copyLimit)
                                   : FormatRules::tr("no copy limit"));
    if (!format.bannedCodes.isEmpty())
        parts << FormatRules::tr("%n banned card(s)", nullptr, int(format.bannedCodes.size()));
    if (!format.allowedSets.isEmpty())
        parts << fill(FormatRules::tr("sets: %1"), format.allowedSets.join(", "));
    parts << fill(FormatRules::tr("%1 command points"), format.commandPoints);
    for (const RuleOption& option : ruleOptions()) {
        if (format.*option.inFormat)
            parts << option.shortLabel();
    }
    return parts.join("; ");
}

std::optional<Format> findFormat(const QString& name, const QList<Format>& formats)
{
    if (name.isEmpty() || name.compare(standardName, Qt::CaseInsensitive) == 0)
        return Format();
    for (const Format& format : formats) {
        if (format.name.compare(name, Qt::CaseInsensitive) == 0)
            return format;
    }
    return std::nullopt;
}

Status checkFormatName(const QString& name)
{
    if (name.isEmpty() || name.size() > limits::nameLength)
        return Error{"bad-name",
                     fill(FormatRules::tr("A format needs a name of up to %1 characters."), limits::nameLength)};
    if (findFormat(name, {}))
        return Error{"bad-name", FormatRules::tr("“Standard” is the built-in format. Choose another name.")};
    return {};
}

Edit<Format> formatImport(const Format& format, const QList<Format>& formats)
{
    return {findFormat(format.name, formats), format};
}

} // namespace everzone
