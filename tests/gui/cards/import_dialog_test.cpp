#include "tests/gui/cards/cards_driver.h"
#include "tests/gui/cards/form_steps.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QTableView>

using namespace everzone;
using namespace everzone::test;

namespace {

void importList(const CardsDriver& driver, const QByteArray& list, const std::function<void(QWidget*)>& inDialog)
{
    chooseFileInNextDialog(writtenFile(driver.scratch().file("list.csv"), list));
    onNextDialog(inDialog);
    driver.trigger("importCards");
}

void clickCell(QTableView* table, int row, int column)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, column)).center());
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void conflictsAreSettledForAllOrByRow()
    {
        const CardsDriver driver;
        importList(
            driver,
            "Codice;Nome;Tipo;Razza;Risorse;Attacco;Difesa;Gittata;Terreno\nT-N01;Seppia;Unità;Slurr;1;1;1;1;Mare\n"
            "T-N02;Polpo;Unità;Slurr;1;1;1;1;Mare\nT-N03;Murena;Unità;Slurr;1;1;1;1;Mare",
            [](QWidget* dialog) {
                QTRY_COMPARE(summaryOf(dialog), "3 new · 0 changed · 0 unchanged");
                QWheelEvent scroll({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
                QApplication::sendEvent(findWidget(dialog, "allConflicts"), &scroll);
                QCOMPARE(find<QComboBox>(dialog, "allConflicts")->currentText(), "Keep both");
                QTest::keyClick(findWidget(dialog, "allConflicts"), Qt::Key_Down);
                QTRY_VERIFY(summaryOf(dialog).contains("3 skipped"));
                auto* outcome = find<QTableView>(dialog, "importPreview");
                QTest::keyClick(outcome->indexWidget(outcome->model()->index(0, 0)), Qt::Key_Up);
                QTRY_VERIFY(summaryOf(dialog).contains("2 skipped"));
                QTest::keyClick(outcome->indexWidget(outcome->model()->index(1, 0)), Qt::Key_Home);
                QTRY_COMPARE(summaryOf(dialog), "1 new · 1 changed · 0 unchanged · 1 skipped");
                QVERIFY(find<QLabel>(dialog, "changedFields")->text().contains("“Race” (1)"));
                click(dialog, "confirmImport");
            });
        QCOMPARE(driver.stored(madeUpCode("Seppia")).race, Race::Slurr);
        QCOMPARE(driver.stored("T-N01").race, Race::Numan);
        QCOMPARE(driver.stored("T-N02").name.it, "Polpo");
        QCOMPARE(driver.stored("T-N03").race, Race::Numan);
    }

    void aCellIsCorrectedAndARowSkipped()
    {
        const CardsDriver driver;
        importList(driver, "Codice;Attacco\nT-N01;7\nT-N02;7\nT-N03;7\nT-N04;7\nT-N09;tre", [](QWidget* dialog) {
            QTRY_COMPARE(summaryOf(dialog), "0 new · 4 changed · 0 unchanged · 1 wrong");
            auto* rows = find<QTableView>(dialog, "columnMapping");
            clickCell(find<QTableView>(dialog, "importPreview"), 0, 1);
            QCOMPARE(rows->currentIndex().data().toString(), "tre");
            QTest::keyClick(rows, Qt::Key_Return);
            auto* editor = rows->viewport()->findChild<QLineEdit*>();
            QTest::keyClicks(editor, "8");
            QTest::keyClick(editor, Qt::Key_Return);
            QTRY_COMPARE(summaryOf(dialog), "0 new · 5 changed · 0 unchanged");
            clickCell(rows, 1, 0);
            QTest::keyClick(rows, Qt::Key_Space);
            QTRY_COMPARE(summaryOf(dialog), "0 new · 4 changed · 0 unchanged · 1 skipped");
            click(dialog, "confirmImport");
        });
        QCOMPARE(driver.stored("T-N09").attack, 8);
        QCOMPARE(driver.stored("T-N02").attack, 4);
    }

    void anUnknownColumnIsKeptRenamedOrIgnored()
    {
        const CardsDriver driver;
        importList(driver, "Codice;Prezzo;Racc;Scarto\nT-N01;1,50;blu;x", [](QWidget* dialog) {
            onNextDialog([](QWidget* question) {
                qobject_cast<QInputDialog*>(question)->setTextValue("Raccoglitore");
                qobject_cast<QInputDialog*>(question)->accept();
            });
            find<QComboBox>(dialog, "column 2")->setCurrentText("Your own field, under another name…");
            find<QComboBox>(dialog, "column 3")->setCurrentText("Ignore");
            QTRY_VERIFY(findWidget(dialog, "confirmImport")->isEnabled());
            click(dialog, "confirmImport");
        });
        QCOMPARE(driver.stored("T-N01").extra, (QMap<QString, QString>{{"Prezzo", "1,50"}, {"Raccoglitore", "blu"}}));
    }

    void anEncodingIsNamedEvenForAFileThatDidNotOpen()
    {
        const CardsDriver driver;
        importList(driver, "code;testo\nT-N01;Citt\x88 \xc3\x88", [](QWidget* dialog) {
            QVERIFY(summaryOf(dialog).contains("not valid UTF-8"));
            find<QComboBox>(dialog, "importEncoding")->setCurrentText("Macintosh");
            QTRY_VERIFY(summaryOf(dialog).contains("1 changed"));
            click(dialog, "confirmImport");
        });
        QCOMPARE(driver.stored("T-N01").text.it, "Città √à");
    }

    void picturesBesideTheListComeWithIt()
    {
        const CardsDriver driver;
        QImage image(60, 84, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(driver.scratch().file("a.png"));
        importList(driver, "Codice;Immagine\nT-N01;a.png", [](QWidget* dialog) {
            QTRY_VERIFY(summaryOf(dialog).contains("1 changed"));
            click(dialog, "confirmImport");
        });
        QVERIFY(!driver.workspace().library().picture(driver.stored("T-N01").picture)->isEmpty());
        driver.undo();
        QVERIFY(driver.stored("T-N01").picture.isEmpty());
    }

    void anExportCanLeaveQuantitiesOut()
    {
        const CardsDriver driver;
        chooseFileInNextDialog(driver.scratch().file("friend.csv"));
        driver.trigger("exportForSharing");
        const QByteArray list = contentsOf(driver.scratch().file("friend.csv"));
        QVERIFY(list.contains("T-N01") && !list.contains("owned"));
    }

    void theItalianWindowWritesItalianHeadings()
    {
        const CardsDriver driver;
        const LanguageScope italian(Language::Italian);
        chooseFileInNextDialog(driver.scratch().file("modello.csv"));
        driver.trigger("saveTemplate");
        QVERIFY(contentsOf(driver.scratch().file("modello.csv")).contains("Codice;Nome italiano;Nome inglese;Tipo"));
    }

    void theDecksOfAHiddenSetArePutAway()
    {
        const CardsDriver driver(Seed::Starter);
        driver.workspace().apply("Hide", {.sets = {{CardSet{"Starter"}, CardSet{"Starter", true}}}});
        driver.showPage("decks");
        QCOMPARE(driver.label("deck-count"), "0 decks");
        click(driver.window(), "shelf-put-away");
        QCOMPARE(find<QAbstractItemView>(driver.window(), "deck-shelf")->model()->rowCount(),
                 driver.workspace().decks().size());
    }
};

EVERZONE_TEST(ImportDialogTest)
#include "import_dialog_test.moc"
