#pragma once

#include "app/cli/command.h"

namespace everzone::cli {

QString usageOf(const Command& command);
QString helpFor(const Command& command);
QString overviewOf(const QList<Command>& commands);

} // namespace everzone::cli
