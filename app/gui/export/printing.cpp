#include "app/gui/export/printing.h"

#include "app/gui/workspace/background.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>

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

    printer.setFullPage(true);
    printer.setPageOrientation(QPageLayout::Portrait);
    bool printed = false;
    const bool finished = runWithProgress(parent, Printing::tr("Printing…"), [&](Progress& progress) {
        QPainter painter;
        if (!painter.begin(&printer))
            return;
        paintPages(document, painter, printer, progress);
        if (progress.cancelled)
            printer.abort();
        printed = painter.end() && printer.printerState() != QPrinter::Error;
    });
    if (finished && !printed)
        return Error{"print-failed",
                     Printing::tr("The printer didn't take the pages. Check it, or save a PDF and print that.")};
    return finished;
}

} // namespace everzone
