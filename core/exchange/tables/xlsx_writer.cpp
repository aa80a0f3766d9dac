#include "core/exchange/tables/xlsx_writer.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/cards/card_field.h"
#include "core/cards/card_words.h"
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

double widthOf(Field field)
{
    if (field >= Field::TextIt && field <= Field::FlavourEn)
        return 40;
    if (field == Field::NameIt || field == Field::NameEn)
        return 28;
    return numberMember(field) ? 11 : 15;
}

QStringList choicesOf(Field field)
{
    QStringList choices;
    const auto add = [&](const auto& values) {
        for (const auto value : values)
            choices << idOf(value);
    };
    if (field == Field::Kind)
        add(allKinds);
    if (field == Field::Race)
        add(allRaces);
    if (field == Field::Applies)
        add(allApplies);
    for (uint terrains = 1; field == Field::Terrain && terrains <= uint(everyTerrain.toInt()); ++terrains)
        choices << idsOf(Terrains::fromInt(terrains)).join(u'+');
    return choices;
}

QString hintFor(Field field)
{
    switch (field) {
    case Field::Code:
        return XlsxWriting::tr("Leave it empty and the card is given one.");
    case Field::NameIt:
    case Field::NameEn:
        return XlsxWriting::tr("A name in one language is enough.");
    case Field::Race:
        return XlsxWriting::tr("Empty for locations and neutral supports.");
    case Field::Attack:
    case Field::Defence:
    case Field::Range:
        return XlsxWriting::tr("Empty for locations. A support's may be negative.");
    case Field::Applies:
        return XlsxWriting::tr("Only for supports: own army, each own unit, or enemy armies.");
    case Field::Turns:
        return XlsxWriting::tr("Only for locations.");
    default:
        return nameOf(field);
    }
}

/// Shows the column's name and a hint when a cell is chosen. Other values stay allowed, as the reader knows many.
void guideColumn(lxw_worksheet* sheet, lxw_col_t column, Field field)
{
    QByteArray title = nameOf(field).toUtf8();
    QByteArray hint = hintFor(field).toUtf8();
    QByteArray choices = fill("\"%1\"", choicesOf(field).join(u',')).toUtf8();
    lxw_data_validation validation{};
    validation.validate = choicesOf(field).isEmpty() ? LXW_VALIDATION_TYPE_ANY : LXW_VALIDATION_TYPE_LIST_FORMULA;
    validation.value_formula = choices.data();
    validation.input_title = title.data();
    validation.input_message = hint.data();
    validation.show_error = LXW_VALIDATION_OFF;
    worksheet_data_validation_range(sheet, 1, column, LXW_ROW_MAX - 1, column, &validation);
}

Status fillWorkbook(lxw_workbook* workbook, const std::vector<const Card*>& cards, Progress* progress)
{
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, XlsxWriting::tr("Cards").toUtf8().constData());
    lxw_format* heading = workbook_add_format(workbook);
    format_set_bold(heading);
    format_set_bg_color(heading, 0xDDE3F0);
    lxw_format* text = workbook_add_format(workbook);
    format_set_num_format(text, "@");
    for (lxw_col_t column = 0; const Field field : cardFields) {
        worksheet_set_column(sheet, column, column, widthOf(field), numberMember(field) ? nullptr : text);
        worksheet_write_string(sheet, 0, column, idOf(field).toUtf8().constData(), heading);
        guideColumn(sheet, column++, field);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    if (progress)
        progress->total = std::ssize(cards);
    for (lxw_row_t row = 1; const Card* card : cards) {
        RETURN_IF_ERROR(checkNotCancelled(progress));
        for (lxw_col_t column = 0; const Field field : cardFields) {
            const QString value = storedText(*card, field);
            if (!value.isEmpty() && numberMember(field))
                worksheet_write_number(sheet, row, column, card->*numberMember(field), nullptr);
            else if (!value.isEmpty())
                worksheet_write_string(sheet, row, column, escaped(value).constData(), text);
            ++column;
        }
        if (++row; progress)
            ++progress->done;
    }
    return {};
}

} // namespace

Result<QByteArray> cardsXlsx(const std::vector<const Card*>& cards, Progress* progress)
{
    const auto failure = [](const QString& cause) {
        return Error{"cannot-write", fill(XlsxWriting::tr("The workbook could not be written: %1"), cause)};
    };
    // The library writes only to files.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(folder.errorString());
    const QString path = folder.filePath("cards.xlsx");
    QByteArray folderPath = folder.path().toUtf8();
    lxw_workbook_options options{};
    options.tmpdir = folderPath.data();
    lxw_workbook* workbook = workbook_new_opt(path.toUtf8().constData(), &options);
    if (!workbook)
        return failure(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    if (const Status filled = fillWorkbook(workbook, cards, progress); !filled) {
        lxw_workbook_free(workbook);
        return filled.error();
    }
    if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR)
        return failure(lxw_strerror(error));
    return readFile(path);
}

} // namespace everzone
