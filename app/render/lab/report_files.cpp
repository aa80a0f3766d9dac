#include "app/render/lab/report_files.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/tables/csv_writer.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct ReportFileWords {
    Q_DECLARE_TR_FUNCTIONS(ReportFileWords)
};

bool endsIn(const QString& path, const char* ending)
{
    return path.endsWith(QLatin1String(ending), Qt::CaseInsensitive);
}

QStringList fieldsOf(const Cell& cell)
{
    if (const auto* count = std::get_if<qint64>(&cell))
        return {QString::number(*count)};
    const auto* measure = std::get_if<Measure>(&cell);
    if (!measure)
        return {std::get<QString>(cell)};
    const Estimate& estimate = measure->estimate;
    QLocale locale = currentLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList fields;
    for (const double number : {estimate.value, estimate.low, estimate.high})
        fields << (estimate.count == 0 ? QString() : locale.toString(number, 'f', 4));
    return fields;
}

QList<QStringList> rowsOf(const ReportTable& table)
{
    QList<QStringList> rows{{}, {table.title}, {}};
    for (int column = 0; column < table.columns.size(); ++column) {
        const QString& title = table.columns[column];
        rows.last() << title;
        if (!table.rows.isEmpty() && std::holds_alternative<Measure>(table.rows[0][column]))
            rows.last() << fill(ReportFileWords::tr("%1, low"), title) << fill(ReportFileWords::tr("%1, high"), title);
    }
    for (const QList<Cell>& row : table.rows) {
        rows.emplace_back();
        for (const Cell& cell : row)
            rows.last() << fieldsOf(cell);
    }
    return rows;
}

} // namespace

QByteArray reportCsv(const Report& report)
{
    QList<QStringList> rows;
    for (const QString& line : QStringList{report.title, report.conditions, report.summary} + report.cautions) {
        if (!line.isEmpty())
            rows << QStringList{line};
    }
    ReportTable headlines{ReportFileWords::tr("Summary"),
                          {ReportFileWords::tr("Measure"), ReportFileWords::tr("Value")}};
    for (const Headline& headline : report.headlines)
        headlines.rows << QList<Cell>{headline.label, headline.measure};
    rows << rowsOf(headlines);
    for (const ReportTable& table : report.tables)
        rows << rowsOf(table);
    for (const Passage& passage : report.passages + report.appendices) {
        rows << QStringList() << QStringList{passage.title};
        for (const QString& item : passage.items)
            rows << QStringList{item};
    }
    return csvBytes(rows);
}

Status checkReportPath(const QString& path)
{
    if (endsIn(path, ".csv") || endsIn(path, ".pdf"))
        return {};
    return Error{"unknown-file-type", ReportFileWords::tr("The name of a report must end in .csv or .pdf."), path};
}

Status saveReport(const Report& report, const QString& path)
{
    RETURN_IF_ERROR(checkReportPath(path));
    return writeFile(path, endsIn(path, ".pdf") ? reportPdf(report) : reportCsv(report));
}

} // namespace everzone::lab
