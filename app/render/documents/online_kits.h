#pragma once

#include "app/render/documents/card_pictures.h"
#include "core/base/progress.h"
#include "core/exchange/deck_lists/handout.h"
#include "core/exchange/file_bundle.h"

namespace everzone {

/// The deck, called `fileName`, then the catalogue's file and the deck's pictures where Cockatrice looks for them.
QList<BundledFile> cockatriceKit(const Handout& handout, const CardPictures& pictures, const QString& fileName,
                                 Progress& progress);

/// The saved object, called `fileName`, then the sheets and the card back, which it expects to find at `baseUrl`.
QList<BundledFile> tabletopKit(const Handout& handout, const CardPictures& pictures, const QString& fileName,
                               const QString& baseUrl, Progress& progress);

} // namespace everzone
