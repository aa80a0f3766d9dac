#include "app/gui/workspace/face_cache.h"
#include "core/exchange/card_lists/card_list.h"
#include "tests/gui/cards/cards_driver.h"
#include "tests/gui/cards/form_steps.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QWindow>

using namespace everzone;
using namespace everzone::test;

namespace {

QString savedPicture(const QString& path, Qt::GlobalColor colour)
{
    QImage image(60, 40, QImage::Format_RGB32);
    image.fill(colour);
    image.save(path);
    return path;
}

void dropFile(QWidget* target, const QPoint& point, const QString& path)
{
    dropFilesOn(target->window()->windowHandle(), target->mapTo(target->window(), point), {path});
}

} // namespace

class CardTransferTest : public QObject {
    Q_OBJECT

private slots:
    void anImportWithACorrectedMappingIsOneUndoStep()
    {
        const CardsDriver driver;
        chooseFileInNextDialog(
            writtenFile(driver.scratch().file("mine.csv"),
                        "Nome;Tipo;Razza;Risorse;Botte;Difesa;Gittata;Terreno\n"
                        "Fante orbitale;Unità;Numan;2;9;2;1;Terra, Spazio\nNuova;Unità;Slurr;1;5;1;1;Mare\n"));
        onNextDialog([](QWidget* dialog) {
            QTRY_COMPARE(summaryOf(dialog), "0 new · 1 changed · 0 unchanged · 1 wrong");
            QVERIFY(find<QLabel>(dialog, "importNotices")->text().contains("Botte"));
            QVERIFY(!findWidget(dialog, "confirmImport")->isEnabled());
            find<QComboBox>(dialog, "column 4")->setCurrentText("Attack");
            QTRY_COMPARE(summaryOf(dialog), "1 new · 1 changed · 0 unchanged");
            QCOMPARE(find<QAbstractItemView>(dialog, "importPreview")->model()->index(0, 2).data().toString(),
                     "Attack: 3 → 9");
            click(dialog, "confirmImport");
        });
        driver.trigger("importCards");
        QCOMPARE(driver.stored(madeUpCode("Nuova")).attack, 5);
        QCOMPARE(driver.stored("T-N01").attack, 9);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.stored(madeUpCode("Nuova")), Card());
        QCOMPARE(driver.stored("T-N01").attack, 3);
    }

    void badRowsOfADroppedFileAreSkippedOnRequest()
    {
        const CardsDriver driver;
        onNextDialog([](QWidget* dialog) {
            QTRY_VERIFY(summaryOf(dialog).contains("1 wrong"));
            QVERIFY(!findWidget(dialog, "confirmImport")->isEnabled());
            click(dialog, "skipBadRows");
            click(dialog, "confirmImport");
        });
        dropFile(findWidget(driver.window(), "cardGrid"), {50, 50}, dataPath("card-lists/refused-unknown-race.csv"));
        QTRY_COMPARE(driver.stored("Q-1").name.en, "Good Row");
        QCOMPARE(driver.stored("Q-2"), Card());
    }

    void aFileThatCannotBeReadSaysWhy()
    {
        const CardsDriver driver;
        chooseFileInNextDialog(dataPath("card-lists/refused-open-quote.csv"));
        driver.trigger("importCards");
        QVERIFY(driver.shownError().contains("refused-open-quote.csv, row 3"));
    }

    void rowsGoToASpreadsheetAndBack()
    {
        const CardsDriver driver;
        driver.search("fante");
        driver.trigger("copyRows");
        const QString rows = QApplication::clipboard()->text();
        QVERIFY(rows.contains("\r\nT-N01\tFante orbitale\tOrbital Trooper\tunit\t"));
        for (const QString& pasted :
             {QString(rows).replace("T-N01", "P-1"), QString("Sonda\tUnità\tUthron\t1\t2\t3\t4\tMare\n")}) {
            QApplication::clipboard()->setText(pasted);
            onNextDialog([](QWidget* dialog) {
                QTRY_VERIFY(summaryOf(dialog).startsWith("1 new"));
                click(dialog, "confirmImport");
            });
            driver.trigger("pasteRows");
        }
        QCOMPARE(driver.stored("P-1").owned, 12);
        QCOMPARE(driver.stored(madeUpCode("Sonda")).defence, 3);
    }

    void aBlockOfValuesIsPastedIntoCells()
    {
        const CardsDriver driver;
        click(driver.window(), "showTable");
        driver.search("race:numan kind:unit");
        press(Qt::Key_Down);
        for (int column = 0; column < 4; ++column)
            press(Qt::Key_Right);
        QApplication::clipboard()->setText("7\t8\r\n\t\r\n9\t10\r\n");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(driver.stored("T-N01").defence, 8);
        QCOMPARE(driver.stored("T-N02").attack, 4);
        QCOMPARE(driver.stored("T-N03").attack, 9);
    }

    void theCardsShownAreExported()
    {
        const CardsDriver driver;
        driver.search("race:slurr");
        const std::initializer_list<std::pair<const char*, std::size_t>> exports{
            {"exportShown", 4}, {"exportCards", 20}, {"saveTemplate", 0}};
        for (const auto& [action, count] : exports) {
            const QString path = driver.scratch().file(QString(action) + ".xlsx");
            chooseFileInNextDialog(path);
            driver.trigger(action);
            QCOMPARE(readCardList(contentsOf(path), {})->size(), count);
        }
    }

    void picturesAreDroppedPastedAndKept()
    {
        CardsDriver driver;
        const auto* grid = find<QAbstractItemView>(driver.window(), "cardGrid");
        dropFile(grid->viewport(), grid->visualRect(grid->model()->index(1, 0)).center(),
                 savedPicture(driver.scratch().file("a.png"), Qt::red));
        QVERIFY(!driver.stored("T-N09").picture.isEmpty());

        driver.search("fante");
        QApplication::clipboard()->setImage(QImage(savedPicture(driver.scratch().file("b.png"), Qt::blue)));
        driver.trigger("pasteRows");
        driver.trigger("removePictures");
        QVERIFY(driver.stored("T-N01").picture.isEmpty());
        driver.undo();
        driver.restart();
        QTRY_VERIFY(!driver.workspace().faces().picture(driver.stored("T-N01")).isNull());
        QVERIFY(driver.workspace().faces().picture(driver.stored("T-N01")).pixelColor(5, 5).blue() > 200);
    }

    void aFolderOfPicturesIsMatched()
    {
        const CardsDriver driver;
        const QDir folder(driver.scratch().file("scans"));
        folder.mkpath(".");
        for (const char* name : {"T-N01.png", "larva_vorace.jpg", "holiday.png"})
            savedPicture(folder.filePath(name), Qt::green);
        writtenFile(folder.filePath("T-N02.png"), "damaged");
        onNextDialog([](QWidget* dialog) {
            QCOMPARE(qobject_cast<QMessageBox*>(dialog)->text(), "2 pictures matched to cards. 2 files left out.");
            dialog->close();
        });
        dropFile(findWidget(driver.window(), "cardGrid"), {50, 50}, folder.path());
        QVERIFY(!driver.stored("T-S01").picture.isEmpty());
        driver.undo();
        QVERIFY(driver.stored("T-N01").picture.isEmpty());
    }
};

EVERZONE_TEST(CardTransferTest)
#include "card_transfer_test.moc"
