#pragma once

#include "core/cards/picture_matching.h"

class QWidget;

namespace everzone {

/// Shows the files one by one, for the user to find each one's card. Gives the pairs made; none if they cancel.
PicturePairs askToPairPictures(QWidget* parent, const Catalogue& catalogue, const QList<UnpairedPicture>& files);

} // namespace everzone
