#pragma once

#include "core/base/progress.h"
#include "core/exchange/packs/pack.h"

#include <functional>

namespace everzone {

using PictureSource = std::function<Result<QByteArray>(const QString& key)>;

/// Writes the file whole or not at all, holding one picture at a time. A pack that couldn't be opened again, being
/// empty or past the limits, is refused. Cancelling gives the id "cancelled".
Status writePack(const QString& path, Pack pack, const PictureSource& pictureOf, Progress& progress);

} // namespace everzone
