#include "core/exchange/tables/xlsx_writer.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/tables/workbook.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace everzone {
namespace {

struct XlsxWriting {
    Q_DECLARE_TR_FUNCTIONS(XlsxWriting)
};

/// The library would take "_x0041_" for an escaped character, and "<r>…</r>" for markup of its own.
QByteArray escaped(QString text)
{
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    if (text.contains(u"_x"))
        text.replace(escape, "_x005F_");
    if (text.startsWith(u"<r>"))
        text.replace(0, 1, "_x003C_");
    return text.toUtf8();
}

/// Shows the column's name and a hint when a cell is chosen. Other values stay allowed, as the reader knows many.
void guideColumn(lxw_worksheet* sheet, lxw_col_t column, const XlsxColumn& guide)
{
    QByteArray title = guide.title.toUtf8();
    QByteArray hint = guide.hint.toUtf8();
    QByteArray choices = fill("\"%1\"", guide.choices.join(u',')).toUtf8();
    lxw_data_validation validation{};
    validation.validate = guide.choices.isEmpty() ? LXW_VALIDATION_TYPE_ANY : LXW_VALIDATION_TYPE_LIST_FORMULA;
    validation.value_formula = choices.data();
    validation.input_title = title.data();
    validation.input_message = hint.data();
    validation.show_error = LXW_VALIDATION_OFF;
    worksheet_data_validation_range(sheet, 1, column, LXW_ROW_MAX - 1, column, &validation);
}

Status fillWorkbook(lxw_workbook* workbook, const XlsxSheet& table, Progress* progress)
{
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, table.name.toUtf8().constData());
    lxw_format* heading = workbook_add_format(workbook);
    format_set_bold(heading);
    format_set_bg_color(heading, 0xDDE3F0);
    lxw_format* text = workbook_add_format(workbook);
    format_set_num_format(text, "@");
    for (lxw_col_t at = 0; const XlsxColumn& column : table.columns) {
        worksheet_set_column(sheet, at, at, column.width, column.holdsNumbers ? nullptr : text);
        worksheet_write_string(sheet, 0, at, escaped(column.heading).constData(), heading);
        if (!column.hint.isEmpty())
            guideColumn(sheet, at, column);
        ++at;
    }
    worksheet_freeze_panes(sheet, 1, 0);
    if (progress)
        progress->total = table.rowCount;
    for (lxw_row_t row = 1; row <= table.rowCount; ++row) {
        RETURN_IF_ERROR(checkNotCancelled(progress));
        const QStringList cells = table.cellsOf(row - 1);
        for (lxw_col_t column = 0; const QString& cell : cells) {
            bool isNumber = false;
            const int number = table.columns[column].holdsNumbers ? cell.toInt(&isNumber) : 0;
            if (isNumber)
                worksheet_write_number(sheet, row, column, number, nullptr);
            else if (!cell.isEmpty())
                worksheet_write_string(sheet, row, column, escaped(cell).constData(), text);
            ++column;
        }
        if (progress)
            ++progress->done;
    }
    return {};
}

} // namespace

Result<QByteArray> xlsxBytes(const XlsxSheet& sheet, Progress* progress)
{
    const auto failure = [](const QString& cause) {
        return Error{"cannot-write", fill(XlsxWriting::tr("The workbook could not be written: %1"), cause)};
    };
    // The library writes only to files.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(folder.errorString());
    const QString path = folder.filePath("table.xlsx");
    QByteArray folderPath = folder.path().toUtf8();
    lxw_workbook_options options{};
    options.tmpdir = folderPath.data();
    lxw_workbook* workbook = workbook_new_opt(path.toUtf8().constData(), &options);
    if (!workbook)
        return failure(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    if (const Status filled = fillWorkbook(workbook, sheet, progress); !filled) {
        lxw_workbook_free(workbook);
        return filled.error();
    }
    if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR)
        return failure(lxw_strerror(error));
    return readFile(path);
}

} // namespace everzone
