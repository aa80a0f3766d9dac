#include "core/exchange/format_file.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/decks/format_rules.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

constexpr int fileVersion = 1;

/// Takes the keys of one object one at a time, so that those left over are the unknown ones.
class FormatKeys {
    Q_DECLARE_TR_FUNCTIONS(FormatKeys)

public:
    explicit FormatKeys(QJsonObject object) : m_left(std::move(object)) {}

    Status number(const QString& key, int lowest, int highest, int& target)
    {
        const QJsonValue value = take(key, target);
        target = value.toInt(lowest - 1);
        if (target < lowest || target > highest)
            return refusal(key, value, fill(tr("a whole number from %1 to %2"), lowest, highest));
        return {};
    }

    Status choice(const QString& key, const QJsonArray& choices, QJsonValue& target)
    {
        target = take(key, target);
        QStringList shown;
        for (const auto& choice : choices)
            shown << textOf(choice);
        return choices.contains(target) ? Status() : refusal(key, target, fill(tr("one of %1"), shown.join(", ")));
    }

    Status flag(const QString& key, bool& target)
    {
        QJsonValue value = target;
        RETURN_IF_ERROR(choice(key, {true, false}, value));
        target = value.toBool();
        return {};
    }

    Status texts(const QString& key, int longest, QStringList& target)
    {
        const QJsonValue value = take(key, QJsonArray());
        if (!value.isArray() || value.toArray().size() > limits::deckLines)
            return refusal(key, value, fill(tr("a list of up to %1 texts"), limits::deckLines));
        QSet<QString> seen;
        for (const auto& entry : value.toArray()) {
            const QString text = entry.toString().trimmed();
            if (text.isEmpty() || text.size() > longest)
                return refusal(key, entry, fill(tr("a text of 1 to %1 characters"), longest));
            if (!seen.contains(text.toCaseFolded()))
                target << text;
            seen << text.toCaseFolded();
        }
        return {};
    }

    Status options(Format& format)
    {
        const QJsonValue value = take("options", QJsonObject());
        if (!value.isObject())
            return refusal("options", value, tr("an object"));
        FormatKeys options(value.toObject());
        QJsonValue range = "sum";
        RETURN_IF_ERROR(options.choice("range", {"sum", "highest"}, range));
        format.rangeHighest = range == "highest";
        RETURN_IF_ERROR(options.flag("keepHand", format.keepHand));
        return options.noneLeft();
    }

    Result<Format> format()
    {
        if (!m_left.value("name").isString() || m_left.contains("cards"))
            return Error{"not-a-format", tr("This is not a format file: one has a \"name\" and its rules.")};
        const QJsonValue version = take("version", fileVersion);
        if (version.toInt() > fileVersion)
            return Error{"newer-file", tr("This format was saved by a newer release. Update the program to read it.")};
        if (version != fileVersion)
            return refusal("version", version, QString::number(fileVersion));
        Format format;
        QJsonValue points = format.commandPoints;
        RETURN_IF_ERROR(number("minimumCards", 1, largestMinimumCards, format.minimumCards));
        RETURN_IF_ERROR(flag("leaderCounts", format.leaderCounts));
        RETURN_IF_ERROR(number("copyLimit", 0, limits::copiesInDeck, format.copyLimit));
        RETURN_IF_ERROR(texts("banned", limits::codeLength, format.bannedCodes));
        RETURN_IF_ERROR(texts("allowedSets", limits::nameLength, format.allowedSets));
        RETURN_IF_ERROR(
            choice("commandPoints", {formatCommandPoints[0], formatCommandPoints[1], formatCommandPoints[2]}, points));
        format.commandPoints = points.toInt();
        RETURN_IF_ERROR(options(format));
        const QString name = take("name", {}).toString().simplified();
        RETURN_IF_ERROR(noneLeft());
        if (format == Format() && name == nameOf(format))
            return format;
        if (const Status named = checkFormatName(name); !named)
            return named.error().within("name");
        format.name = name;
        return format;
    }

private:
    QJsonValue take(const QString& key, const QJsonValue& fallback)
    {
        const QJsonValue value = m_left.take(key);
        return value.isUndefined() || value.isNull() ? fallback : value;
    }

    Status noneLeft() const
    {
        if (m_left.isEmpty())
            return {};
        return Error{"unknown-key", tr("A format has no such key. Check its spelling."),
                     m_left.begin().key().left(limits::nameLength)};
    }

    static QString textOf(const QJsonValue& value)
    {
        return QString::fromUtf8(jsonBytes(QJsonArray{value}))
            .simplified()
            .sliced(2)
            .chopped(2)
            .left(limits::nameLength);
    }

    static Error refusal(const QString& key, const QJsonValue& value, const QString& expected)
    {
        return {"bad-value", fill(tr("Found %1 where there should be %2."), textOf(value), expected), key};
    }

    QJsonObject m_left;
};

} // namespace

QJsonObject formatToJson(const Format& format)
{
    return {
        {"version", fileVersion},
        {"name", nameOf(format)},
        {"minimumCards", format.minimumCards},
        {"leaderCounts", format.leaderCounts},
        {"copyLimit", format.copyLimit > 0 ? QJsonValue(format.copyLimit) : QJsonValue()},
        {"banned", QJsonArray::fromStringList(format.bannedCodes)},
        {"allowedSets", QJsonArray::fromStringList(format.allowedSets)},
        {"commandPoints", format.commandPoints},
        {"options", QJsonObject{{"range", format.rangeHighest ? "highest" : "sum"}, {"keepHand", format.keepHand}}}};
}

Result<Format> readFormat(const QByteArray& bytes)
{
    const Result<QJsonValue> json = parseJson(bytes);
    RETURN_IF_ERROR(json);
    return FormatKeys(json->toObject()).format();
}

Result<Format> readFormatFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, limits::deckFileBytes);
    RETURN_IF_ERROR(bytes);
    const Result<Format> format = readFormat(*bytes);
    return format ? format : format.error().within(path);
}

} // namespace everzone
