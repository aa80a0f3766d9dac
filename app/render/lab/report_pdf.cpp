#include "app/render/chart_text.h"
#include "app/render/lab/report_files.h"
#include "app/render/pdf.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <numeric>

namespace everzone::lab {
namespace {

constexpr double margin = 16 * mm;
constexpr double gap = 5 * mm;
constexpr double rowHeight = 5.4 * mm;
constexpr double cellPadding = 1.5 * mm;

/// Puts one block under another, and turns the page when a block doesn't fit.
class ReportPages {
public:
    ReportPages(QPainter& painter, QPagedPaintDevice& device)
        : m_painter(painter),
          m_device(device),
          m_page(QRectF({}, sizeOf(Paper::A4)).marginsRemoved({margin, margin, margin, margin})),
          m_top(m_page.top())
    {
    }

    void addText(const QString& text, const QFont& font, const QColor& colour)
    {
        if (text.isEmpty())
            return;
        m_painter.setFont(font);
        m_painter.setPen(colour);
        const double height = m_painter.boundingRect(m_page, Qt::TextWordWrap, text).height();
        m_painter.drawText(take(height + 1.5 * mm), Qt::TextWordWrap, text);
    }

    void addHeadlines(const QList<Headline>& headlines)
    {
        const QRectF strip = take(24 * mm).adjusted(0, 2 * mm, 0, -3 * mm);
        const double step = (strip.width() + gap / 2) / std::max<qsizetype>(3, headlines.size());
        for (int index = 0; index < headlines.size(); ++index) {
            const QRectF tile(strip.left() + index * step, strip.top(), step - gap / 2, strip.height());
            m_painter.setPen(QPen(m_colours.border, 0.25 * mm));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(tile, 2 * mm, 2 * mm);
            const QRectF inside = tile.adjusted(3 * mm, 2 * mm, -3 * mm, -2 * mm);
            const Headline& headline = headlines[index];
            m_painter.setFont(documentFont(8));
            paintChartText(m_painter, inside, Qt::AlignTop, headline.label, m_colours.mutedText);
            paintChartText(m_painter, inside, Qt::AlignBottom, headline.measure.intervalText(), m_colours.mutedText);
            m_painter.setFont(documentFont(15, QFont::Bold));
            paintChartText(m_painter, inside, Qt::AlignVCenter, headline.measure.valueText(), m_colours.text);
        }
    }

    void addPassage(const Passage& passage)
    {
        makeRoom(3 * rowHeight);
        addText(passage.title, documentFont(9, QFont::Bold), m_colours.text);
        for (const QString& item : passage.items)
            addText(item, documentFont(8.5), m_colours.text);
        m_top += gap / 2;
    }

    void addCharts(const QList<std::variant<BarChart, HeatMap>>& charts)
    {
        m_painter.setFont(documentFont(8));
        for (int index = 0; index < charts.size(); ++index) {
            if (const auto* map = std::get_if<HeatMap>(&charts[index])) {
                const double height = std::min((14 + 10 * static_cast<double>(map->names.size())) * mm, 200 * mm);
                paintHeatMap(m_painter, take(height + gap).adjusted(0, 0, 0, -gap), *map, m_colours);
                continue;
            }
            QRectF area = take(56 * mm + gap).adjusted(0, 0, 0, -gap);
            const BarChart& first = std::get<BarChart>(charts[index]);
            if (const auto* second = index + 1 < charts.size() ? std::get_if<BarChart>(&charts[index + 1]) : nullptr) {
                area.setWidth((area.width() - gap) / 2);
                paintBarChart(m_painter, area.translated(area.width() + gap, 0), *second, m_colours);
                ++index;
            }
            paintBarChart(m_painter, area, first, m_colours);
        }
    }

    void addTable(const ReportTable& table)
    {
        makeRoom(4 * rowHeight);
        addText(table.title, documentFont(9, QFont::Bold), m_colours.text);
        m_painter.setFont(documentFont(7.5));
        const QList<double> widths = columnWidths(table);
        for (int index = 0; index < table.rows.size(); ++index) {
            if (makeRoom(rowHeight) || index == 0)
                addRow(table.columns, table.rows[0], widths, m_colours.mutedText);
            QStringList texts;
            for (const Cell& cell : table.rows[index])
                texts << textOf(cell);
            addRow(texts, table.rows[index], widths, m_colours.text);
        }
        m_top += gap;
    }

private:
    /// Says whether it turned the page.
    bool makeRoom(double height)
    {
        if (m_top + height <= m_page.bottom() || m_top == m_page.top())
            return false;
        m_device.newPage();
        m_top = m_page.top();
        return true;
    }

    QRectF take(double height)
    {
        makeRoom(height);
        return {m_page.left(), std::exchange(m_top, m_top + height), m_page.width(), height};
    }

    /// In proportion to what each column holds, up to a limit so that one long name can't squeeze out the figures.
    QList<double> columnWidths(const ReportTable& table) const
    {
        const QFontMetricsF metrics(m_painter.font(), m_painter.device());
        QList<double> widths;
        for (int column = 0; column < table.columns.size(); ++column) {
            double width = metrics.horizontalAdvance(table.columns[column]);
            for (const QList<Cell>& row : table.rows)
                width = std::max(width, metrics.horizontalAdvance(textOf(row[column])));
            widths << std::min(width, m_page.width() * 0.3) + 2 * cellPadding;
        }
        const double scale = m_page.width() / std::accumulate(widths.begin(), widths.end(), 0.0);
        for (double& width : widths)
            width *= scale;
        return widths;
    }

    void addRow(const QStringList& texts, const QList<Cell>& cells, const QList<double>& widths, const QColor& colour)
    {
        const QRectF row = take(rowHeight);
        double left = row.left();
        for (int column = 0; column < texts.size(); ++column) {
            const bool isText = column == 0 || std::holds_alternative<QString>(cells[column]);
            const QRectF box(left + cellPadding, row.top(), widths[column] - 2 * cellPadding, rowHeight);
            paintChartText(m_painter, box, Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight), texts[column],
                           colour);
            left += widths[column];
        }
        m_painter.setPen(QPen(m_colours.border, 0.15 * mm));
        m_painter.drawLine(row.bottomLeft(), row.bottomRight());
    }

    const Colours& m_colours = lightColours();
    QPainter& m_painter;
    QPagedPaintDevice& m_device;
    QRectF m_page;
    double m_top;
};

} // namespace

QByteArray reportPdf(const Report& report)
{
    return pdfBytes(report.title, Paper::A4, [&report](QPainter& painter, QPagedPaintDevice& device) {
        const Colours& colours = lightColours();
        ReportPages pages(painter, device);
        pages.addText(report.title, documentFont(16, QFont::Bold), colours.text);
        pages.addText(report.conditions, documentFont(9), colours.mutedText);
        pages.addText(report.summary, documentFont(9), colours.text);
        for (const QString& caution : report.cautions)
            pages.addText(caution, documentFont(9), colours.warning);
        pages.addHeadlines(report.headlines);
        for (const Passage& passage : report.passages)
            pages.addPassage(passage);
        pages.addCharts(report.charts);
        for (const ReportTable& table : report.tables)
            pages.addTable(table);
        for (const Passage& passage : report.appendices)
            pages.addPassage(passage);
        for (const QString& note : report.notes)
            pages.addText(note, documentFont(7.5), colours.mutedText);
    });
}

} // namespace everzone::lab
