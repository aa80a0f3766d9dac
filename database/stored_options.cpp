#include "database/stored_options.h"

#include "core/base/json.h"
#include "core/decks/rule_options.h"

#include <QCoreApplication>

namespace everzone {

QString storedOptions(const Format& format)
{
    QJsonObject object;
    for (const RuleOption& option : ruleOptions()) {
        if (format.*option.inFormat)
            object.insert(option.key, option.on);
    }
    return QString::fromUtf8(compactJson(object));
}

Status restoreOptions(Format& format, const QString& stored)
{
    const auto json = parseJson(stored.toUtf8());
    if (!json)
        return json.error().within(format.name);
    const JsonNode node = JsonNode(*json).calledBy(format.name);
    RETURN_IF_ERROR(node.checkKeys(
        ruleOptionKeys(),
        QCoreApplication::translate("StoredOptions", "This rule option comes from a newer version of the program. "
                                                     "Update the program to open the library.")));
    const auto options = readOptions(node);
    RETURN_IF_ERROR(options);
    setOptions(format, *options);
    return {};
}

} // namespace everzone
