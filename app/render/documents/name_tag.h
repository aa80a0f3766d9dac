#pragma once

#include <QRectF>
#include <QString>

namespace everzone {

class Block;

/// Draws the player's name as a small QR code, so that a photo tells whose deck it shows. It is white on black, which
/// a plain reader passes over for the deck's own code. Adds nothing for a name that is empty or too long.
void addNameTag(Block& block, const QRectF& square, const QString& player);

/// The name in what a tag holds.
QString nameInTag(const QByteArray& contents);

} // namespace everzone
