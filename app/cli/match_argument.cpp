#include "app/cli/match_argument.h"

#include "app/cli/context.h"
#include "core/base/files.h"
#include "core/exchange/matches/match_file.h"

namespace everzone::cli {

Result<Match> matchFileArgument(Context& context)
{
    const QString path = context.arguments().first();
    const auto bytes = readFile(path, limits::matchFileBytes);
    RETURN_IF_ERROR(bytes);
    const auto match = readMatchFile(*bytes);
    return match ? match : match.error().within(path);
}

} // namespace everzone::cli
