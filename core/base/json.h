#pragma once

#include "core/base/result.h"

#include <QJsonValue>

namespace everzone {

/// An object or an array from bytes in any usual encoding. A syntax error has its line as its place.
Result<QJsonValue> parseJson(const QByteArray& bytes);

/// An object or an array as indented UTF-8.
QByteArray jsonBytes(const QJsonValue& value);

} // namespace everzone
