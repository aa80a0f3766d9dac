#include "app/gui/cards/transfer/card_transfer.h"

#include "app/gui/cards/browser/card_browser.h"
#include "app/gui/cards/pictures/picture_actions.h"
#include "app/gui/cards/transfer/import_dialog.h"
#include "app/gui/packs/pack_dialog.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/cards/card_edits.h"
#include "core/cards/natural_order.h"
#include "core/exchange/card_export.h"
#include "core/exchange/card_lists/card_workbook.h"
#include "core/exchange/tables/csv_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace everzone {
namespace {

/// A longer text is never meant for the table's cells.
constexpr qsizetype longestBlock = 1'000'000;

/// The sheet's rows with the empty ones put back, since each stands for a card to pass.
QList<QStringList> blockOf(const Sheet& sheet)
{
    QList<QStringList> block;
    qsizetype nextLine = 1;
    for (const SheetRow& row : sheet.rows) {
        block.resize(block.size() + std::max<qsizetype>(0, row.number - nextLine));
        block << row.cells;
        nextLine = row.number + 1 + row.cells.join(QString()).count(u'\n');
    }
    return block;
}

/// Italians get Italian headings and values; the ids are English already.
ListStyle windowStyle(bool isForSharing)
{
    return {currentLanguage() == Language::Italian ? std::optional(Language::Italian) : std::nullopt, isForSharing};
}

} // namespace

void CardTransfer::importFile(QString path) const
{
    if (path.isEmpty())
        path = askOpenFile(
            &m_browser, tr("Import cards"),
            tr("Card lists and packs (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods *.json *.ezpack);;All files (*)"));
    if (path.isEmpty())
        return;
    if (isPackFile(path))
        return PackDialog::openFile(&m_browser, m_workspace, path);
    preview(QFileInfo(path).fileName(), [&](Progress& progress, ListFile& file) -> Result<Workbook> {
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return Error{bytes.error().id, bytes.error().message};
        Result<Workbook> workbook = readWorkbook(*bytes, &progress);
        const bool isText = workbook ? !workbook->encoding.isEmpty() : workbook.error().id == u"bad-encoding";
        file = {path, isText ? *bytes : QByteArray()};
        return workbook;
    });
}

void CardTransfer::preview(const QString& source,
                           const std::function<Result<Workbook>(Progress&, ListFile&)>& read) const
{
    Result<Workbook> workbook = Workbook();
    ListFile file;
    if (!runWithProgress(&m_browser, fill(tr("Reading %1"), source),
                         [&](Progress& progress) { workbook = read(progress, file); }))
        return;
    if (workbook ? workbook->rowCount == 0 : file.text.isEmpty()) {
        m_workspace.check(
            (workbook ? Error{"empty-list", tr("There are no rows in it.")} : workbook.error()).within(source));
        return;
    }
    ImportDialog dialog(m_workspace, std::move(workbook), source, &m_browser, std::move(file));
    QObject::connect(&dialog, &ImportDialog::imported, &m_browser, &CardBrowser::selectCard);
    dialog.exec();
}

bool CardTransfer::write(const QString& path, const std::vector<const Card*>& cards, bool isForSharing) const
{
    Status status;
    const auto work = [&, catalogue = m_workspace.catalogue(), style = windowStyle(isForSharing)](Progress& progress) {
        status = everzone::exportCards(path, cards, catalogue, &progress, style);
    };
    return !path.isEmpty() && runWithProgress(&m_browser, fill(tr("Writing %1"), QFileInfo(path).fileName()), work) &&
           m_workspace.check(status);
}

void CardTransfer::exportCards(const std::vector<const Card*>& chosen, bool isForSharing) const
{
    const Catalogue keptAlive = m_workspace.catalogue();
    const std::vector<const Card*> cards = inNaturalOrderOfCodes(chosen);
    const int count = int(cards.size());
    const QString path =
        askSaveFile(&m_browser, tr("Export %Ln card(s)", nullptr, count), tr("Everzone cards") + ".xlsx",
                    tr("Excel workbook (*.xlsx);;CSV (*.csv);;JSON (*.json);;Cockatrice card file (*.xml)"));
    if (write(path, cards, isForSharing))
        m_workspace.notify(fill(tr("Exported %Ln card(s) to %1.", nullptr, count), QFileInfo(path).fileName()));
}

void CardTransfer::saveTemplate() const
{
    if (write(askSaveFile(&m_browser, tr("Save a blank template"), tr("My cards") + ".xlsx",
                          tr("Excel workbook (*.xlsx);;CSV (*.csv)")),
              {}))
        m_workspace.notify(tr("Template saved. Fill it in, one card a row, and import it."));
}

void CardTransfer::copyRows() const
{
    const std::vector<const Card*> cards = m_browser.selectedCards();
    QApplication::clipboard()->setText(separatedText(cardRows(cards, windowStyle(false)), u'\t'));
    m_workspace.notify(tr("Copied %Ln row(s).", nullptr, int(cards.size())));
}

void CardTransfer::paste(const QMimeData& data) const
{
    if (PictureActions::areIn(data))
        return PictureActions(&m_browser, m_workspace).receive(data, m_browser.currentCard());
    if (data.hasUrls() && data.urls().value(0).isLocalFile())
        return importFile(data.urls().first().toLocalFile());
    const QString text = data.text();
    if (text.trimmed().isEmpty())
        return m_workspace.notify(tr("Copy some rows in a spreadsheet, or a picture, and then paste."));
    if (text.size() <= longestBlock) {
        if (const Result<Workbook> block = readSeparatedText(text, u'\t'); block && pasteIntoCells(*block))
            return;
    }
    preview(tr("Pasted rows"), [&](Progress& progress, ListFile&) { return readWorkbook(text.toUtf8(), &progress); });
}

bool CardTransfer::pasteIntoCells(const Workbook& workbook) const
{
    const SheetLayout layout = detectLayouts(workbook).first();
    const QList<Field> fields = m_browser.fieldsFromCurrentCell().mid(0, layout.fields.size());
    const bool describesCards = identifiesCards(layout.fields) && layout.fields.contains(Field::Kind);
    const bool namesCards = describesCards || (fields.size() > 1 && identifiesCards({fields.begin(), fields.end()}));
    const QStringList& firstRow = workbook.sheets.front().rows.front().cells;
    const bool hasHeadings =
        layout.headingRow >= 0 || headingScore(firstRow.first().split(QRegularExpression("[;,]"))) > 1;
    if (!m_browser.currentCard() || fields.size() < layout.fields.size() || namesCards || hasHeadings)
        return false;

    QList<QStringList> block = blockOf(workbook.sheets.front());
    std::vector<const Card*> cards = m_browser.selectedCards();
    const std::vector<const Card*>& shown = m_browser.shownCards();
    const auto first = std::ranges::find(shown, cards.front());
    if (block.size() > shown.end() - first)
        return !m_workspace.check(
            Error{"block-too-long", tr("There are more rows to paste than cards from here down.")});
    if (block.size() == 1)
        block.fill(QStringList(block.first()), std::ssize(cards));
    else
        cards.assign(first, first + block.size());
    const Result<CardEdits> edits = editCells(m_workspace.catalogue(), cards, fields, block);
    if (!edits)
        m_workspace.check(edits.error());
    else if (m_workspace.apply(tr("Paste into the table"), {.cards = *edits}))
        m_workspace.notify(tr("%Ln card(s) changed.", nullptr, int(edits->size())), !edits->isEmpty());
    return true;
}

} // namespace everzone
