#include "app/scan/reading/glyph_row.h"

#include "app/scan/reading/blobs.h"

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

constexpr int thresholdCount = 9;
constexpr float leastContrast = 14;
constexpr size_t mostGlyphs = 300;

/// Whether `inner` is a digit printed on `outer`, and not the hole of a 0 or a 6.
bool isBadgeAround(const Blobs& blobs, const Blob& outer, int inner)
{
    const Blob& blob = blobs.all()[inner];
    if (blob.box.height() < 0.28 * outer.box.height() || outer.box.width() < 0.76 * outer.box.height())
        return false;
    const bool isCentredBar = outer.box.width() > 0.88 * outer.box.height() &&
                              blob.box.width() < 0.3 * blob.box.height() &&
                              std::abs(blob.box.center().x() - outer.box.center().x()) < 0.08 * outer.box.width();
    return isCentredBar || blobs.solidity(inner) < 0.84;
}

/// What could be glyphs at one threshold. The boxes of badges are added to `badges`.
std::vector<Blob> glyphsAmong(const Blobs& blobs, const QRect& zone, bool isShort, QList<QRect>& badges)
{
    const std::vector<Blob>& all = blobs.all();
    const int shortest = std::max(7, zone.height() / 7);
    std::vector<bool> isBadge(all.size());
    // A blob comes after the one around it, so a badge is known before the ring that may enclose it.
    for (auto index = int(all.size()) - 1; index >= 0; --index) {
        const Blob& blob = all[index];
        if (blob.touchesEdge || blob.box.height() < shortest || all[blob.parent].touchesEdge || isBadge[blob.parent])
            continue;
        if (isBadge[index] || isBadgeAround(blobs, all[blob.parent], index)) {
            isBadge[blob.parent] = true;
            if (!isBadge[index])
                badges << all[blob.parent].box;
        }
    }
    std::vector<Blob> glyphs;
    for (int index = 0; index < int(all.size()) && glyphs.size() < mostGlyphs; ++index) {
        const Blob& blob = all[index];
        const int height = blob.box.height();
        if (blob.touchesEdge || isBadge[index] || height < shortest || height > 1.15 * zone.height() ||
            blob.box.width() > 7 * height || blob.strokeWidth() > 0.3 * height || !zone.contains(blob.box.center()))
            continue;
        // Neither a piece of a thin ring nor a solid icon is a digit.
        if (!isShort ||
            (blob.strokeWidth() > 0.05 * height && (blob.box.width() < 0.6 * height || blobs.solidity(index) < 0.88)))
            glyphs.push_back(blob);
    }
    return glyphs;
}

/// At a threshold that breaks up its digit a badge passes for a fat 0, and a piece of its ring for a bracket. Other
/// thresholds have shown what it is.
bool isPartOfBadge(const Blob& blob, const QList<QRect>& badges)
{
    const auto sightings = std::ranges::count_if(badges, [&](const QRect& badge) {
        const QRect shared = badge & blob.box;
        return shared.height() > 0.82 * badge.height() && shared.width() > 0.5 * blob.box.width();
    });
    return sightings >= (blob.box.width() > 0.9 * blob.box.height() ? 1 : 3);
}

bool standsBeside(const QRect& lead, const QRect& other, bool isShort)
{
    const int shared = std::min(lead.bottom(), other.bottom()) - std::max(lead.top(), other.top()) + 1;
    if (isShort)
        return shared > 0.65 * std::max(lead.height(), other.height());
    return shared > 0.6 * std::min(lead.height(), other.height()) && other.height() > 0.5 * lead.height() &&
           other.height() < 1.75 * lead.height();
}

GlyphRow rowAround(const Blob& lead, const std::vector<Blob>& glyphs, const QRect& zone, bool isShort)
{
    GlyphRow row{.isDark = lead.isDark};
    for (const Blob& glyph : glyphs) {
        if (glyph.isDark != lead.isDark)
            continue;
        // Sharpness counts twice, so that a threshold through the middle of the strokes beats a ragged one.
        const double weight = glyph.contrast * std::sqrt(glyph.contrast / float(glyph.perimeter));
        if (!standsBeside(lead.box, glyph.box, isShort)) {
            const bool isOnOtherLine = glyph.box.top() > lead.box.bottom() || glyph.box.bottom() < lead.box.top();
            row.otherWeight += isOnOtherLine && glyph.box.height() > 0.6 * lead.box.height() ? weight : 0;
            continue;
        }
        row.glyphs << glyph.box;
        row.box |= glyph.box;
        row.weight += weight;
        row.strokeWidth = std::max(row.strokeWidth, glyph.strokeWidth());
    }
    if (isShort) {
        const QPointF aside = QRectF(row.box).center() - QRectF(zone).center();
        const double offCentre = std::hypot(aside.x() / zone.width(), aside.y() / zone.height());
        row.weight *= row.box.height() * (1 - offCentre) / std::sqrt(double(row.glyphs.size()));
    }
    return row;
}

} // namespace

GlyphRow clearestRow(const Plane& plane, const QRect& zone, bool isShort)
{
    std::vector<float> levels;
    for (int y = zone.top(); y <= zone.bottom(); ++y) {
        for (int x = zone.left(); x <= zone.right(); x += 2)
            levels.push_back(plane.at(x, y));
    }
    const float darkest = quantile(levels, 0.003);
    const float lightest = quantile(levels, 0.997);
    std::vector<std::vector<Blob>> byThreshold;
    QList<QRect> badges;
    for (int step = 1; step <= thresholdCount && lightest - darkest > leastContrast; ++step) {
        const Blobs blobs(plane, darkest + (lightest - darkest) * float(step) / (thresholdCount + 1));
        byThreshold.push_back(glyphsAmong(blobs, zone, isShort, badges));
    }
    GlyphRow best;
    for (std::vector<Blob>& glyphs : byThreshold) {
        std::erase_if(glyphs, [&](const Blob& blob) { return isShort && isPartOfBadge(blob, badges); });
        for (const Blob& lead : glyphs) {
            if (GlyphRow row = rowAround(lead, glyphs, zone, isShort); row.weight > best.weight)
                best = std::move(row);
        }
    }
    std::ranges::sort(best.glyphs, {}, &QRect::left);
    return best;
}

} // namespace everzone::scan
