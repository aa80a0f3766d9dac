#pragma once

#include "app/render/documents/card_pictures.h"
#include "core/base/progress.h"
#include "core/exchange/deck_lists/handout.h"

namespace everzone {

/// The whole deck in one picture for sharing: every face with its count, the name, the fingerprint and the QR code.
/// The player is named on it unless it is for the public.
QImage deckPicture(const Handout& handout, const CardPictures& pictures, Progress& progress,
                   const QString& player = {});

} // namespace everzone
