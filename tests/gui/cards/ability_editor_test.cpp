#include "core/cards/sentences/sentences.h"
#include "tests/gui/cards/cards_driver.h"
#include "tests/support/test.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace everzone;
using namespace everzone::test;

namespace {

void giveText(const CardsDriver& driver, const QString& code, const QString& text)
{
    Card card = driver.stored(code);
    card.text = {text, {}};
    driver.workspace().apply("Text", {.cards = {{driver.stored(code), card}}});
}

/// Acts in the form of T-N01, with the focus on its sentences.
void inForm(const CardsDriver& driver, const std::function<void(QWidget*, QPlainTextEdit*)>& act)
{
    driver.browser().selectCard("T-N01");
    onNextDialog([&](QWidget* form) {
        auto* box = find<QPlainTextEdit>(form, "abilitySentences");
        box->setFocus();
        act(form, box);
        if (form->isVisible())
            click(form, QTest::currentTestFailed() ? "closeCard" : "saveCard");
    });
    driver.trigger("editCard");
}

QString playsAs(const CardsDriver& driver, const QString& code = "T-N01")
{
    return sentencesOf(driver.stored(code).abilities);
}

void choose(QWidget* root, const QString& menu, const QString& text)
{
    auto* box = find<QComboBox>(root, menu);
    QVERIFY2(box->findText(text) >= 0, qPrintable(text));
    box->setCurrentText(text);
}

} // namespace

class AbilityEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aSentenceIsCompletedAsItIsTyped()
    {
        const CardsDriver driver;
        inForm(driver, [](QWidget*, QPlainTextEdit* box) {
            QTest::keyClicks(box, "+2 def");
            QVERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
            QCOMPARE(box->toPlainText(), "+2 defence ");
            QTest::keyClicks(box, "at sea.");
            QVERIFY(!QApplication::activePopupWidget());
        });
        QCOMPARE(playsAs(driver), "At sea: +2 defence.");
        QCOMPARE(driver.label("cardAbility"), "At sea: +2 defence.");
        QVERIFY(driver.label("cardAbilityNote").startsWith("Played"));
    }

    void whatIsNotUnderstoodIsUnderlinedAndKeepsTheFormOpen()
    {
        const CardsDriver driver;
        inForm(driver, [](QWidget* form, QPlainTextEdit* box) {
            box->insertPlainText("Draw a card. +2 atack at sea.");
            click(form, "saveCard");
            QVERIFY(form->isVisible());
            QTRY_COMPARE(box->extraSelections().size(), 1);
            QCOMPARE(box->extraSelections().first().cursor.selectedText(), "atack");
            QTRY_VERIFY(form->findChild<QPushButton*>("nearestSentence")->isVisible());
            click(form, "nearestSentence");
            QVERIFY(box->extraSelections().isEmpty());
        });
        QCOMPARE(playsAs(driver), "When this enters, draw a card. At sea: +2 attack.");
    }

    void anAbilityIsPutTogetherFromMenus()
    {
        const CardsDriver driver;
        inForm(driver, [](QWidget* form, QPlainTextEdit*) {
            onNextDialog([](QWidget* menus) {
                QCOMPARE(find<QComboBox>(menus, "when")->findText("At the start of the battle"), -1);
                choose(menus, "when", "When your army hits");
                QCOMPARE(find<QComboBox>(menus, "effect")->findText("Take less damage"), -1);
                choose(menus, "effect", "Destroy, discard or move cards");
                choose(findWidget(menus, "cards"), "whose", "Enemy cards");
                choose(findWidget(menus, "cards"), "zones", "in hand");
                choose(menus, "to", "to the retreat pile (discard)");
                find<QSpinBox>(menus, "count")->setValue(2);
                click(menus, "addCondition");
                QVERIFY(!findWidget(menus, "addAbility")->isEnabled());
                QApplication::processEvents();
                choose(menus, "conditionAbout", "The turn is");
                find<QSpinBox>(menus, "conditionSpanFirst")->setValue(2);
                click(menus, "addAbility");
            });
            click(form, "abilityFromMenus");
        });
        QCOMPARE(playsAs(driver), "When your army hits, from turn 2 on: each enemy discards 2 cards.");
    }

    void thePrintedTextIsTakenWithOneClick()
    {
        const CardsDriver driver;
        giveText(driver, "T-N01", "+2 attacco in mare. Vola alto.");
        inForm(driver, [](QWidget* form, QPlainTextEdit*) {
            QCOMPARE(find<QLabel>(form, "abilityPlayed")->text(), "Not played");
            click(form, "usePrintedText");
            QCOMPARE(find<QLabel>(form, "abilityPlayed")->text(), "Partly played");
            QVERIFY(!form->findChild<QPushButton*>("usePrintedText")->isVisible());
        });
        QCOMPARE(driver.label("cardPlaysAs"), "Plays as “At sea: +2 attack.”");
    }

    void tryingACardLosesNothing()
    {
        const CardsDriver driver;
        inForm(driver, [&](QWidget* form, QPlainTextEdit* box) {
            QString tried;
            connect(&driver.workspace().navigator(), &Navigator::requested, form,
                    [&](const Destination& destination) { tried = sentencesOf(destination.card->abilities); });
            box->insertPlainText("Pesca una carta");
            onNextDialog([](QWidget* table) { table->close(); });
            click(form, "tryCard");
            QTRY_COMPARE(QApplication::activeModalWidget(), form);
            QCOMPARE(tried, "When this enters, draw a card.");
            QCOMPARE(playsAs(driver), "");
            QCOMPARE(box->toPlainText(), "Pesca una carta");
        });
    }

    void aWholeSetIsReadInOneUndoStep()
    {
        const CardsDriver driver;
        giveText(driver, "T-N01", "+2 attacco in mare");
        giveText(driver, "T-N02", "Vola alto");
        giveText(driver, "T-N03", "Pesca una carta");
        giveText(driver, "T-N04", "Scudo 1");
        onNextDialog([](QWidget* dialog) {
            auto* list = find<QTreeWidget>(dialog, "printedTexts");
            QCOMPARE(list->topLevelItem(1)->text(2), "When this enters, draw a card.");
            QCOMPARE(list->topLevelItem(3)->text(2), "Can't be read");
            list->topLevelItem(1)->setCheckState(0, Qt::Unchecked);
            click(dialog, "applyPrintedTexts");
        });
        driver.trigger("readPrintedTexts");
        QCOMPARE(playsAs(driver), "At sea: +2 attack.");
        QCOMPARE(playsAs(driver, "T-N03"), "");
        QCOMPARE(playsAs(driver, "T-N04"), "Each strike on you does 1 less damage.");
        driver.undo();
        QCOMPARE(playsAs(driver) + playsAs(driver, "T-N04"), "");
        QCOMPARE(driver.stored("T-N04").text.it, "Scudo 1");
    }
};

EVERZONE_TEST(AbilityEditorTest)
#include "ability_editor_test.moc"
