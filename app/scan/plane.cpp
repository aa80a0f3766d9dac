#include "app/scan/plane.h"

#include <algorithm>

namespace everzone::scan {
namespace {

Plane blurredDown(const Plane& plane, int radius)
{
    Plane result(plane.width, plane.height);
    std::vector<float> sums(plane.width);
    const auto add = [&](int y, float weight) {
        const int row = std::clamp(y, 0, plane.height - 1);
        for (int x = 0; x < plane.width; ++x)
            sums[x] += weight * plane.at(x, row);
    };
    for (int y = -radius; y < radius; ++y)
        add(y, 1);
    const float share = 1.0F / float(2 * radius + 1);
    for (int y = 0; y < plane.height; ++y) {
        add(y + radius, 1);
        for (int x = 0; x < plane.width; ++x)
            result.at(x, y) = sums[x] * share;
        add(y - radius, -1);
    }
    return result;
}

/// Each pass triples the reach.
Plane dilatedDown(Plane plane, int radius)
{
    Plane next = plane;
    for (int reach = 0; reach < radius;) {
        const int step = std::min(2 * reach + 1, radius - reach);
        for (int y = 0; y < plane.height; ++y) {
            const int above = std::max(y - step, 0);
            const int below = std::min(y + step, plane.height - 1);
            for (int x = 0; x < plane.width; ++x)
                next.at(x, y) = std::max(plane.at(x, y), std::max(plane.at(x, above), plane.at(x, below)));
        }
        std::swap(plane, next);
        reach += step;
    }
    return plane;
}

} // namespace

float Plane::sample(double x, double y) const
{
    x = std::clamp(x, 0.0, width - 1.0);
    y = std::clamp(y, 0.0, height - 1.0);
    const int left = int(x);
    const int top = int(y);
    const int right = std::min(left + 1, width - 1);
    const int bottom = std::min(top + 1, height - 1);
    const auto across = float(x - left);
    const float upper = at(left, top) + across * (at(right, top) - at(left, top));
    const float lower = at(left, bottom) + across * (at(right, bottom) - at(left, bottom));
    return upper + float(y - top) * (lower - upper);
}

Plane planeOf(const QImage& image, Channel channel)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    const auto weight = [&](Channel own, float inBrightness) {
        return channel == Channel::Brightness ? inBrightness : float(channel == own);
    };
    const float red = weight(Channel::Red, 0.3F);
    const float green = weight(Channel::Green, 0.59F);
    const float blue = weight(Channel::Blue, 0.11F);
    Plane plane(pixels.width(), pixels.height());
    for (int y = 0; y < plane.height; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = 0; x < plane.width; ++x)
            plane.at(x, y) = red * float(qRed(row[x])) + green * float(qGreen(row[x])) + blue * float(qBlue(row[x]));
    }
    return plane;
}

Plane transposed(const Plane& plane)
{
    constexpr int stripe = 16; // Keeps both planes' rows in the cache.
    Plane result(plane.height, plane.width);
    for (int top = 0; top < plane.height; top += stripe) {
        const int end = std::min(top + stripe, plane.height);
        for (int x = 0; x < plane.width; ++x) {
            for (int y = top; y < end; ++y)
                result.at(y, x) = plane.at(x, y);
        }
    }
    return result;
}

Plane inverted(Plane plane)
{
    for (float& value : plane.values)
        value = 255 - value;
    return plane;
}

Plane boxBlurred(const Plane& plane, int radius)
{
    return transposed(blurredDown(transposed(blurredDown(plane, radius)), radius));
}

Plane dilated(const Plane& plane, int radiusX, int radiusY)
{
    return transposed(dilatedDown(transposed(dilatedDown(plane, radiusY)), radiusX));
}

Plane closed(const Plane& plane, int radius)
{
    return inverted(dilated(inverted(dilated(plane, radius, radius)), radius, radius));
}

float quantile(std::vector<float> values, double share)
{
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::ptrdiff_t(share * double(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

} // namespace everzone::scan
