#include "core/exchange/matches/match_file_name.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QFileInfo>
#include <QJsonObject>

namespace everzone {

bool isMatchFile(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != u"json")
        return ending == matchEnding;
    const auto bytes = readFile(path, limits::matchFileBytes);
    if (!bytes)
        return false;
    const auto json = parseJson(*bytes);
    return json && json->toObject().contains(u"battles") && json->toObject().contains(u"players");
}

} // namespace everzone
