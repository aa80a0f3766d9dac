#include "core/exchange/format_file.h"

#include "core/base/files.h"
#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/decks/format_rules.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace everzone {
namespace {

constexpr int fileVersion = 1;

struct FormatKeys {
    Q_DECLARE_TR_FUNCTIONS(FormatKeys)
};

Status readTexts(const JsonNode& list, int longest, QStringList& target)
{
    QSet<QString> seen;
    return list.orElse(QJsonArray()).forEachItem(limits::deckLines, [&](const JsonNode& entry) -> Status {
        const auto text = entry.calledBy(list.path()).text(longest);
        RETURN_IF_ERROR(text);
        if (!seen.contains(text->toCaseFolded()))
            target << *text;
        seen << text->toCaseFolded();
        return {};
    });
}

Status checkKeys(const JsonNode& node, const QStringList& known)
{
    return node.checkKeys(known, FormatKeys::tr("A format has no such key. Check its spelling."));
}

Result<Format> readRules(const JsonNode& root)
{
    Format format;
    RETURN_IF_ERROR(
        assign(format.minimumCards, root["minimumCards"].orElse(format.minimumCards).number(1, largestMinimumCards)));
    RETURN_IF_ERROR(assign(format.leaderCounts, root["leaderCounts"].orElse(format.leaderCounts).flag()));
    RETURN_IF_ERROR(assign(format.copyLimit, root["copyLimit"].orElse(0).number(0, limits::copiesInDeck)));
    RETURN_IF_ERROR(readTexts(root["banned"], limits::codeLength, format.bannedCodes));
    RETURN_IF_ERROR(readTexts(root["allowedSets"], limits::nameLength, format.allowedSets));
    RETURN_IF_ERROR(
        assign(format.commandPoints, readCommandPoints(root["commandPoints"].orElse(format.commandPoints))));

    const JsonNode given = root["options"].orElse(QJsonObject());
    RETURN_IF_ERROR(given.checkObject());
    const auto options = readOptions(given.calledBy({}));
    RETURN_IF_ERROR(options);
    setOptions(format, *options);
    RETURN_IF_ERROR(checkKeys(given.calledBy({}), ruleOptionKeys()));
    return format;
}

Result<Format> formatFrom(const JsonNode& root)
{
    if (!root["name"].value().isString() || !root["cards"].value().isUndefined())
        return Error{"not-a-format", FormatKeys::tr("This is not a format file: one has a \"name\" and its rules.")};
    const JsonNode version = root["version"].orElse(fileVersion);
    if (version.value().toInt() > fileVersion)
        return Error{"newer-file",
                     FormatKeys::tr("This format was saved by a newer release. Update the program to read it.")};
    if (version.value() != fileVersion)
        return version.expected(QString::number(fileVersion));
    auto format = readRules(root);
    RETURN_IF_ERROR(format);
    RETURN_IF_ERROR(checkKeys(root, formatToJson({}).keys()));
    const QString name = root["name"].value().toString().simplified();
    if (*format == Format() && name == nameOf(*format))
        return format;
    if (const Status named = checkFormatName(name); !named)
        return named.error().within("name");
    format->name = name;
    return format;
}

} // namespace

QJsonObject formatToJson(const Format& format)
{
    return {{"version", fileVersion},
            {"name", nameOf(format)},
            {"minimumCards", format.minimumCards},
            {"leaderCounts", format.leaderCounts},
            {"copyLimit", format.copyLimit > 0 ? QJsonValue(format.copyLimit) : QJsonValue()},
            {"banned", QJsonArray::fromStringList(format.bannedCodes)},
            {"allowedSets", QJsonArray::fromStringList(format.allowedSets)},
            {"commandPoints", format.commandPoints},
            {"options", optionsToJson(optionsOf(format))}};
}

Result<Format> readFormat(const QByteArray& bytes)
{
    const Result<QJsonValue> json = parseJson(bytes);
    RETURN_IF_ERROR(json);
    return formatFrom(JsonNode(*json, "bad-value", JsonNode::Wording::Found));
}

Result<Format> readFormatFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, limits::deckFileBytes);
    RETURN_IF_ERROR(bytes);
    const Result<Format> format = readFormat(*bytes);
    return format ? format : format.error().within(path);
}

} // namespace everzone
