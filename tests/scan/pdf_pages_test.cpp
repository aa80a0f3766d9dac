#include "app/scan/pages.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

/// The ways in which scanners store a page. Debian reads them with Qt's PDF plug-in and Windows with our own.
class PdfPagesTest : public QObject {
    Q_OBJECT

    static QByteArray pdfStream(const QByteArray& details, const QByteArray& data)
    {
        return "<<" + details + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" + data + "\nendstream";
    }

    static QByteArray pdfImage(const QByteArray& details, const QByteArray& data)
    {
        return pdfStream("/Subtype/Image/Width 16/Height 16" + details, data);
    }

    /// A page one inch square, whose content may draw the object as /X.
    static QByteArray onePage(const QByteArray& pageDetails, const QByteArray& content, const QByteArray& object)
    {
        const QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 1/Kids[3 0 R]>>",
                                     "<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]/Contents 4 0 R"
                                     "/Resources<</XObject<</X 5 0 R>>>>" +
                                         pageDetails + ">>",
                                     pdfStream("", content), object};
        QByteArray pdf = "%PDF-1.4\n";
        QByteArray index = "xref\n0 6\n0000000000 65535 f \n";
        for (int at = 0; at < objects.size(); ++at) {
            index += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
            pdf += QByteArray::number(at + 1) + " 0 obj\n" + objects[at] + "\nendobj\n";
        }
        return pdf + index + "trailer<</Size 6/Root 1 0 R>>\nstartxref\n" + QByteArray::number(pdf.size()) + "\n%%EOF";
    }

    /// Sixteen rows, with `marked` in the top left quarter.
    static QByteArray quarterRows(const QByteArray& marked, const QByteArray& plain)
    {
        return (marked + plain).repeated(8) + plain.repeated(16);
    }

    static QByteArray quarterJpeg()
    {
        QImage picture(16, 16, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter(&picture).fillRect(0, 0, 8, 8, Qt::red);
        QBuffer jpeg;
        picture.save(&jpeg, "jpeg", 100);
        return jpeg.data();
    }

private slots:
    void readsAPage_data()
    {
        QTest::addColumn<QByteArray>("pdf");
        QTest::addColumn<QString>("quarters");
        const QByteArray whole = "72 0 0 72 0 0 cm /X Do";
        const QByteArray jpeg = pdfImage("/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode", quarterJpeg());
        const QByteArray bits = quarterRows(QByteArray(1, 0), "\xff");
        const QByteArray fax = QByteArray::fromHex("26a2fffffe3fe0020020");
        const QByteArray faxDetails =
            "/ColorSpace/DeviceGray/BitsPerComponent 1/Filter/CCITTFaxDecode/DecodeParms<</K -1/Columns 16";

        QTest::newRow("JPEG") << onePage("", whole, jpeg) << "r...";
        QTest::newRow("turned page") << onePage("/Rotate 90", whole, jpeg) << ".r..";
        QTest::newRow("turned picture") << onePage("", "0 72 -72 0 72 0 cm /X Do", jpeg) << "..r.";
        QTest::newRow("lossless grey")
            << onePage("", whole,
                       pdfImage("/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/FlateDecode",
                                qCompress(quarterRows(QByteArray(8, 0), QByteArray(8, -1))).mid(4)))
            << "k...";
        QTest::newRow("palette")
            << onePage("", whole, pdfImage("/ColorSpace[/Indexed/DeviceRGB 1<ff0000ffffff>]/BitsPerComponent 1", bits))
            << "r...";
        QTest::newRow("stencil") << onePage("", "1 0 0 rg " + whole, pdfImage("/ImageMask true", bits)) << "r...";
        QTest::newRow("fax") << onePage("", whole, pdfImage(faxDetails + ">>", fax)) << "k...";
        QTest::newRow("fax, inverted") << onePage("", whole, pdfImage(faxDetails + "/BlackIs1 true>>", fax)) << ".kkk";
        QTest::newRow("clipped shapes in a form")
            << onePage("", "q 0 0 72 36 re W n /X Do Q 1 0 0 rg 36 36 36 36 re f",
                       pdfStream("/Subtype/Form/BBox[0 0 72 72]", "0 0 m 36 0 l 36 72 l 0 72 l h f"))
            << ".rk.";
    }

    void readsAPage()
    {
        QFETCH(QByteArray, pdf);
        QFETCH(QString, quarters);
        const QTemporaryDir folder;
        const auto page = scan::readPage({writtenFile(folder.filePath("pagina è.pdf"), pdf), 1});
        VERIFY_OK(page);
        QCOMPARE(page->size(), QSize(300, 300));
        QString seen;
        for (const QPoint centre : {QPoint(75, 75), QPoint(225, 75), QPoint(75, 225), QPoint(225, 225)}) {
            const QRgb pixel = page->pixel(centre);
            seen += qGreen(pixel) > 128 ? '.' : qRed(pixel) > 128 ? 'r' : 'k';
        }
        QCOMPARE(seen, quarters);
    }
};

EVERZONE_TEST(PdfPagesTest)
#include "pdf_pages_test.moc"
