#pragma once

#include "app/scan/review/session.h"

namespace everzone::scan {

QJsonObject sessionToJson(const Session& session);
Status readSession(const JsonNode& json, Session& session);

} // namespace everzone::scan
