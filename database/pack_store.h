#pragma once

#include "core/exchange/packs/pack_import.h"
#include "core/exchange/packs/pack_reader.h"
#include "database/library.h"

namespace everzone {

/// Opens the pack, and gives its pictures their keys in the library. `checkPicture` refuses bytes that are no picture.
Result<std::unique_ptr<PackReader>> openPack(const QString& path, Status (*checkPicture)(const QByteArray&),
                                             Progress& progress);

Result<PackTarget> packTargetOf(Library& library);

/// The change lacks its pictures: storePictures() goes before it, in the same transaction.
Change changeOf(const PackEdits& edits, const PackTarget& target);

/// Copies the pictures that the change needs from the pack, one at a time.
Status storePictures(Library& library, PackReader& pack, const Change& change, Progress& progress);

/// Whether the change replaces a card or a format, and so is worth a backup.
bool replacesAnything(const Change& change);

} // namespace everzone
