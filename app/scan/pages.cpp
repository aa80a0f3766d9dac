#include "app/scan/pages.h"

#include "app/render/pictures/picture_file.h"
#include "app/scan/scan_limits.h"
#include "core/base/files.h"
#include "core/base/fill.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QPainter>

#include <algorithm>

namespace everzone::scan {
namespace {

struct ScanPages {
    Q_DECLARE_TR_FUNCTIONS(ScanPages)
};

constexpr double dotsPerPoint = 300.0 / 72;
/// Some programs make a PDF's page as many points wide as the photo has pixels.
constexpr double longestPage = 5000;

bool isPdf(const QString& path)
{
    return path.endsWith(".pdf", Qt::CaseInsensitive);
}

Error badPdf(const QString& place)
{
    if (!QImageReader::supportedImageFormats().contains("pdf"))
        return {"no-pdf-reader",
                ScanPages::tr("PDFs can't be read here. Scan to JPEG instead or, on Debian and Ubuntu, install "
                              "qt6-image-formats-plugin-pdf."),
                place};
    return {"bad-pdf", ScanPages::tr("This PDF is damaged, or needs a password."), place};
}

Result<int> pageCount(const QString& path)
{
    // For its message about a file that is missing or unreadable.
    if (!QFileInfo(path).isReadable())
        RETURN_IF_ERROR(readFile(path));
    if (!isPdf(path))
        return 1;
    const int count = QImageReader(path, "pdf").imageCount();
    return count > 0 ? Result<int>(count) : badPdf(path);
}

QStringList filesIn(const QString& folder)
{
    QStringList names = QDir(folder).entryList(QDir::Files);
    names.removeIf([](const QString& name) { return !isScannable(name) || name.startsWith("._"); });
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::sort(names.begin(), names.end(), order);
    for (QString& name : names)
        name = QDir(folder).filePath(name);
    return names;
}

} // namespace

QString Page::label(bool withFolder) const
{
    const QString file = withFolder ? path : QFileInfo(path).fileName();
    return number == 0 ? file : fill(ScanPages::tr("%1, page %2"), file, number);
}

bool isScannable(const QString& path)
{
    return isPictureFile(path) || isPdf(path);
}

QString scannablePatterns()
{
    return pictureFilePatterns() + " *.pdf";
}

Result<QList<Page>> pagesOf(const QStringList& paths)
{
    QList<Page> pages;
    for (const QString& given : paths) {
        const QStringList files = QFileInfo(given).isDir() ? filesIn(given) : QStringList(given);
        if (files.isEmpty())
            return Error{"no-pictures", ScanPages::tr("This folder holds no pictures or PDFs."), given};
        for (const QString& path : files) {
            const Result<int> count = pageCount(path);
            RETURN_IF_ERROR(count);
            if (pages.size() + *count > limits::scannedPages)
                return Error{
                    "too-many-pages",
                    fill(ScanPages::tr("At most %1 pictures and pages can be scanned at once."), limits::scannedPages),
                    path};
            for (int number = 1; number <= *count; ++number)
                pages << Page{path, isPdf(path) ? number : 0};
        }
    }
    return pages;
}

Result<QImage> readPage(const Page& page)
{
    if (page.number == 0) {
        Result<QImage> picture = readPictureFile(page.path);
        if (picture && picture->hasAlphaChannel()) {
            QImage flat(picture->size(), QImage::Format_RGB32);
            flat.fill(Qt::white);
            QPainter(&flat).drawImage(flat.rect(), *picture);
            return flat;
        }
        return picture;
    }
    QImageReader reader(page.path, "pdf");
    if (reader.imageCount() < page.number || !reader.jumpToImage(page.number - 1))
        return badPdf(page.label(true));
    const QSizeF points = reader.size();
    const double scale = std::min(dotsPerPoint, longestPage / std::max({points.width(), points.height(), 1.0}));
    reader.setScaledSize((points * scale).toSize());
    reader.setBackgroundColor(Qt::white);
    const QImage image = reader.read();
    if (image.isNull())
        return Error{
            "bad-pdf",
            ScanPages::tr("This page is damaged, or stored in a way that can't be read here. Scan to JPEG instead."),
            page.label(true)};
    return image;
}

} // namespace everzone::scan
