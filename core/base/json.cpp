#include "core/base/json.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/text_decoding.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace everzone {
namespace {

struct Json {
    Q_DECLARE_TR_FUNCTIONS(Json)
};

QString lineAt(const QByteArray& utf8, qsizetype offset)
{
    return fill(Json::tr("line %1"), utf8.left(offset).count('\n') + 1);
}

Status checkNesting(const QByteArray& utf8)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype at = 0; at < utf8.size(); ++at) {
        const char byte = utf8[at];
        if (byte == '"')
            inString = !inString;
        else if (inString)
            at += byte == '\\' ? 1 : 0;
        else if (byte == ']' || byte == '}')
            --depth;
        else if ((byte == '[' || byte == '{') && ++depth > limits::jsonNesting)
            return Error{"json-too-deep",
                         fill(Json::tr("The JSON is nested more than %1 levels deep."), limits::jsonNesting),
                         lineAt(utf8, at)};
    }
    return {};
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    RETURN_IF_ERROR(text);
    const QByteArray utf8 = text->toUtf8();
    RETURN_IF_ERROR(checkNesting(utf8));
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &fault);
    if (fault.error != QJsonParseError::NoError)
        return Error{"json-syntax", fill(Json::tr("This is not valid JSON (%1)."), fault.errorString()),
                     lineAt(utf8, fault.offset)};
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QByteArray jsonBytes(const QJsonValue& value)
{
    return (value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject())).toJson();
}

} // namespace everzone
