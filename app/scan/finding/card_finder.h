#pragma once

#include "app/scan/quad.h"

namespace everzone::scan {

/// The cards in a photo or a scan, in reading order. Which way up each is isn't known yet: its first corner is the one
/// nearest to the picture's top left.
QList<Quad> findCards(const QImage& photo);

} // namespace everzone::scan
