#include "app/render/bar_chart.h"
#include "app/render/heat_map.h"
#include "tests/support/test.h"

#include <QPainter>

namespace everzone::test {

class ChartsTest : public QObject {
    Q_OBJECT

    const QRectF m_area{0, 0, 400, 240};

    QImage painted(const std::function<void(QPainter&)>& paint) const
    {
        QImage image(m_area.size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paint(painter);
        return image;
    }

    static double pixelsOf(const QImage& image, QRgb colour)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return static_cast<double>(std::count(pixels, pixels + image.width() * image.height(), colour));
    }

private slots:
    void barsAreAsTallAsTheirValues()
    {
        const BarChart chart{"Title", {"One"}, {{"A", {{30}}, Qt::red}, {"B", {{90}}, Qt::blue}}};
        const QImage image = painted([&](QPainter& painter) { paintBarChart(painter, m_area, chart, lightColours()); });
        const double ratio = pixelsOf(image, qRgb(0, 0, 255)) / pixelsOf(image, qRgb(255, 0, 0));
        QVERIFY2(ratio > 2.8 && ratio < 3.2, qPrintable(QString::number(ratio)));
    }

    void anEmptyChartPaintsNothing()
    {
        const QImage image = painted([&](QPainter& painter) {
            paintBarChart(painter, m_area, {}, lightColours());
            paintBarChart(painter, {}, {{}, {"One"}, {{"A", {{0}}}}}, lightColours());
            paintHeatMap(painter, m_area, {}, lightColours());
        });
        QCOMPARE(pixelsOf(image, qRgb(255, 255, 255)), 400.0 * 240);
    }

    void describesTheCategoryUnderAPoint()
    {
        const BarChart chart{{}, {"Land", "Sea"}, {{"A", {{0.5}, {0.25, 0.2, 0.3}}}}, Figure::Percent};
        QCOMPARE(categoryAt({390, 100}, m_area, chart, {}), 1);
        QCOMPARE(categoryAt({1, 100}, m_area, chart, {}), -1);
        QCOMPARE(describeCategory(chart, 1), "Sea: 25.0% (20.0% – 30.0%)");
    }

    void tintsAHeatMapByWhoIsAhead()
    {
        const HeatMap map{{}, {"A", "B"}, {std::nullopt, HeatCell{0.8, 0.01}, HeatCell{0.2, 0.01}, std::nullopt}};
        const QImage image = painted([&](QPainter& painter) { paintHeatMap(painter, m_area, map, lightColours()); });
        const QPoint ahead(380, 40);
        const QPoint behind(60, 225);
        QCOMPARE(describeCell(map, cellAt(ahead, m_area, map, {})), "A against B: 80.0% ±1.0%");
        QCOMPARE(cellAt(behind, m_area, map, {}), 2);
        QVERIFY(image.pixelColor(ahead).green() > image.pixelColor(ahead).red());
        QVERIFY(image.pixelColor(behind).green() < image.pixelColor(behind).red());
    }
};

EVERZONE_TEST(ChartsTest)

} // namespace everzone::test

#include "charts_test.moc"
