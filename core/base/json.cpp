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

/// Enough for the longest card list. Each value takes many times its bytes once parsed.
constexpr qint64 mostValues = qint64{24} * limits::cardListRows;

QString lineAt(const QByteArray& utf8, qsizetype offset)
{
    return fill(Json::tr("line %1"), utf8.left(offset).count('\n') + 1);
}

Result<QByteArray> utf8Of(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    RETURN_IF_ERROR(text);
    return text->toUtf8();
}

Status checkSize(const QByteArray& utf8)
{
    int depth = 0;
    qint64 values = 1;
    bool inString = false;
    for (qsizetype at = 0; at < utf8.size(); ++at) {
        const char byte = utf8[at];
        if (byte == '"')
            inString = !inString;
        else if (inString)
            at += byte == '\\' ? 1 : 0;
        else if (byte == ',' && ++values > mostValues)
            return Error{"json-too-large", fill(Json::tr("The JSON has more than %1 values."), mostValues)};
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
    const auto decoded = utf8Of(bytes);
    RETURN_IF_ERROR(decoded);
    const QByteArray& utf8 = *decoded;
    RETURN_IF_ERROR(checkSize(utf8));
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
