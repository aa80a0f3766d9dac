#include "app/gui/export/export_dialog.h"
#include "app/gui/export/printing.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/support/export_samples.h"
#include "tests/support/platform.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QTreeWidget>

using namespace everzone;
using namespace everzone::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

    static void inDialog(const WindowDriver& driver, const QString& deck, const std::function<void(QWidget*)>& act)
    {
        onNextDialog([&](QWidget* dialog) {
            act(dialog);
            click(dialog, "closeExport");
        });
        showExportDialog(driver.window(), driver.workspace(), sampleExport(deck).deck);
    }

    static void choose(QWidget* dialog, const QString& kind)
    {
        auto* kinds = find<QListWidget>(dialog, "exportKinds");
        const QRect item = kinds->visualItemRect(kinds->findItems(kind, Qt::MatchExactly).first());
        QTest::mouseClick(kinds->viewport(), Qt::LeftButton, {}, item.center());
    }

private slots:
    void aSheetIsPreviewedAndSavedAndThePlayerRemembered()
    {
        WindowDriver driver(Seed::TestCards);
        const QString path = driver.scratch().file("sheet.pdf");
        inDialog(driver, "legal-exactly-50", [&](QWidget* dialog) {
            QTRY_VERIFY(!find<QLabel>(dialog, "previewPage")->pixmap().isNull());
            QVERIFY(dialog->findChild<QLabel*>("exportWarning")->isHidden());
            click(dialog, "player");
            type("Niccolò Ferri");
            find<QComboBox>(dialog, "documentLanguage")->setCurrentText("Italiano");
            chooseFileInNextDialog(path);
            click(dialog, "saveExport");
            QCOMPARE(find<QLabel>(dialog, "exportOutcome")->text(), "Saved “sheet.pdf”.");
        });
        const QString text = PrintedPages(contentsOf(path)).text();
        QVERIFY(text.contains("Niccolò Ferri") && text.contains("12 Fante orbitale"));

        driver.restart();
        inDialog(driver, "legal-slurr",
                 [](QWidget* dialog) { QCOMPARE(find<QLineEdit>(dialog, "player")->text(), "Niccolò Ferri"); });
    }

    void textAndCodeGoToTheClipboard()
    {
        const WindowDriver driver(Seed::TestCards);
        inDialog(driver, "only-49", [](QWidget* dialog) {
            QVERIFY(find<QLabel>(dialog, "exportWarning")->text().contains("49 of 50 cards"));
            choose(dialog, "Deck code");
            click(dialog, "copyExport");
            QCOMPARE(QGuiApplication::clipboard()->text(), deckCodeOf(sampleExport("only-49").deck.lines));

            choose(dialog, "Text list");
            const auto* preview = find<QPlainTextEdit>(dialog, "previewText");
            QVERIFY(preview->toPlainText().contains("Vega"));
            click(dialog, "publicVersion");
            QTRY_VERIFY(!preview->toPlainText().contains("Vega"));
            click(dialog, "copyExport");
            QCOMPARE(QGuiApplication::clipboard()->text(), preview->toPlainText());
            QVERIFY(preview->toPlainText().contains("# Not legal: 49 of 50 cards"));
        });
    }

    void aCopiedCodeCanBePastedOntoTheShelf()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.showPage("decks");
        inDialog(driver, "legal-slurr", [](QWidget* dialog) {
            choose(dialog, "Deck code");
            click(dialog, "copyExport");
        });
        driver.trigger("paste-deck");
        QCOMPARE(driver.workspace().decks().size(), 1);
        QCOMPARE(deckCodeOf(driver.workspace().decks().first().lines),
                 deckCodeOf(sampleExport("legal-slurr").deck.lines));
    }

    void proxiesCanBeLeafedThroughAndPrinted()
    {
        SKIP_ON_WINDOWS("The print dialog is the system's own");
        const WindowDriver driver(Seed::TestCards);
        const QString path = driver.scratch().file("printed.pdf");
        inDialog(driver, "legal-exactly-50", [&](QWidget* dialog) {
            choose(dialog, "Proxies");
            click(dialog, "nextPage");
            QCOMPARE(find<QLabel>(dialog, "previewPosition")->text(), "Page 2 of 7");
            click(dialog, "notOwnedOnly");
            QTRY_COMPARE(find<QLabel>(dialog, "previewPosition")->text(), "Page 1 of 1");
            onNextDialog([&](QWidget* printDialog) {
                auto* printers = find<QComboBox>(printDialog, "printers");
                printers->setCurrentIndex(printers->count() - 1);
                find<QLineEdit>(printDialog, "filename")->setText(path);
                static_cast<QDialog*>(printDialog)->accept();
            });
            click(dialog, "printExport");
        });
        const QList<QStringList> cards = PrintedPages(contentsOf(path)).imageList();
        QCOMPARE(cards.size(), 4);
        QCOMPARE(cards[0].mid(12, 2), (QStringList{"300", "300"}));
    }

    void proxiesCanBeOfChosenCardsOnWhite()
    {
        const WindowDriver driver(Seed::TestCards);
        const QString path = driver.scratch().file("chosen.pdf");
        inDialog(driver, "legal-exactly-50", [&](QWidget* dialog) {
            choose(dialog, "Proxies");
            QCOMPARE(find<QLabel>(dialog, "proxyTotal")->text(), "56 cards");
            click(dialog, "noProxies");
            QTRY_VERIFY(dialog->findChild<QLabel*>("previewMessage")->text().contains("no card is chosen"));
            auto* cards = find<QTreeWidget>(dialog, "proxyCards");
            cards->setCurrentItem(cards->topLevelItem(0), 0);
            QTest::keyClick(cards, Qt::Key_Space);
            cards->setCurrentItem(cards->topLevelItem(0), 1);
            QTest::keyClick(findWidget(dialog, "proxyCopies"), Qt::Key_Up);
            QCOMPARE(find<QLabel>(dialog, "proxyTotal")->text(), "2 cards");
            click(dialog, "inkSaving");
            chooseFileInNextDialog(path);
            click(dialog, "saveExport");
            click(dialog, "inkSaving");
        });
        const PrintedPages pages(contentsOf(path));
        QCOMPARE(pages.imageList().size(), 2);
        QVERIFY(qGray(pages.picture(1, 25).pixel(18, 45)) > 240);
    }

    void printingHonoursThePageOrder()
    {
        const QTemporaryDir folder;
        DeckExport wanted = sampleExport();
        wanted.kind = ExportKind::Proxies;
        wanted.chosenProxies = DeckLines{{"T-N01", 10}};
        QPrinter printer;
        printer.setPageSize(pageSizeOf(wanted.paper));
        printer.setOutputFileName(folder.filePath("printed.pdf"));
        printer.setPageOrder(QPrinter::LastPageFirst);
        Progress progress;
        QVERIFY(printPages(*wanted.document(), printer, progress));
        QVERIFY(PrintedPages(contentsOf(folder.filePath("printed.pdf"))).text(1).contains("Page 2 of 2"));
    }

    void aFailedWriteSaysWhy()
    {
        const WindowDriver driver(Seed::TestCards);
        writtenFile(driver.scratch().file("pics"), "in the way");
        inDialog(driver, "legal-exactly-50", [&](QWidget* dialog) {
            choose(dialog, "Cockatrice");
            chooseFileInNextDialog(driver.scratch().file("deck.cod"));
            click(dialog, "saveExport");
            QVERIFY(find<QLabel>(dialog, "exportOutcome")->text().contains("a folder is needed"));
        });
        QVERIFY(!QFile::exists(driver.scratch().file("deck.cod")));
    }
};

EVERZONE_TEST(ExportDialogTest)
#include "export_dialog_test.moc"
