#include "app/gui/export/printing.h"

#include "app/gui/workspace/background.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>

#include <algorithm>

namespace everzone {
namespace {

struct Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

} // namespace

Result<bool> printDocument(QWidget* parent, const Document& document)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(document.title);
    printer.setPageSize(pageSizeOf(document.paper));
    QPrintDialog dialog(&printer, parent);
    // With this off, a range of pages is the print system's business.
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return false;

    bool printed = false;
    const bool finished = runWithProgress(parent, Printing::tr("Printing…"), [&](Progress& progress) {
        printed = printPages(document, printer, progress);
    });
    if (finished && !printed)
        return Error{"print-failed",
                     Printing::tr("The printer didn't take the pages. Check it, or save a PDF and print that.")};
    return finished;
}

bool printPages(Document document, QPrinter& printer, Progress& progress)
{
    printer.setFullPage(true);
    printer.setPageOrientation(QPageLayout::Portrait);
    // Qt only records this choice, and leaves the turning round to the program.
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(document.pages);
    QPainter painter;
    if (!painter.begin(&printer))
        return false;
    paintPages(document, painter, printer, progress);
    if (progress.cancelled)
        printer.abort();
    return painter.end() && printer.printerState() != QPrinter::Error;
}

} // namespace everzone
