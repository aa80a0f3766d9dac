#pragma once

#include <QImage>
#include <QStringList>
#include <QTemporaryDir>

namespace everzone::test {

/// A PDF as other programs see it: poppler's tools and zbarimg. A tool that is missing ends the test run.
class PrintedPages {
public:
    explicit PrintedPages(const QByteArray& pdf);

    /// As laid out, with each run of white space made one space. Pages count from 1, and 0 is all of them.
    QString text(int page = 0) const;
    int count() const;
    /// In millimetres, rounded.
    QSize paperSize() const;
    /// The box of every word on the page, in millimetres.
    QList<QRectF> wordBoxes(int page) const;
    /// The rows of `pdfimages -list`, cut into their columns.
    QList<QStringList> imageList() const;
    QImage picture(int page, int dotsPerInch) const;

private:
    QString path() const { return m_folder.filePath("pages.pdf"); }

    QTemporaryDir m_folder;
};

/// What the QR codes in the picture say.
QString scannedQrCode(const QImage& picture);

} // namespace everzone::test
