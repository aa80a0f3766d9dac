#pragma once

#include <QImage>

#include <vector>

namespace everzone::scan {

/// One channel of a picture, from 0 to 255 unless its maker says otherwise.
struct Plane {
    int width = 0;
    int height = 0;
    std::vector<float> values;

    Plane() = default;
    Plane(int columns, int rows, float value = 0) : width(columns), height(rows), values(size_t(columns) * rows, value)
    {
    }

    float& at(int x, int y) { return values[size_t(y) * width + x]; }
    float at(int x, int y) const { return values[size_t(y) * width + x]; }
    QRect rect() const { return {0, 0, width, height}; }

    /// Between pixels, whose centres have whole coordinates; beyond the edge, the edge's value.
    float sample(double x, double y) const;
};

enum class Channel { Red, Green, Blue, Brightness };

Plane planeOf(const QImage& image, Channel channel = Channel::Brightness);
Plane transposed(const Plane& plane);
Plane inverted(Plane plane);

/// The mean of the square that reaches `radius` pixels each way.
Plane boxBlurred(const Plane& plane, int radius);
/// The highest value within that reach.
Plane dilated(const Plane& plane, int radiusX, int radiusY);
/// The plane without its dark marks that are thinner than twice the radius: the paper under the print.
Plane closed(const Plane& plane, int radius);

/// The value that this share of the values stay under; 0 if there are none.
float quantile(std::vector<float> values, double share);

} // namespace everzone::scan
