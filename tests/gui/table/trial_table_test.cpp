#include "tests/gui/table/table_driver.h"
#include "tests/support/test.h"

#include <QDialog>

namespace everzone::test {

class TrialTableTest : public QObject {
    Q_OBJECT

private slots:
    void anUnsavedCardIsTriedOverTheOpenDialogAndNothingIsKept()
    {
        TableDriver table(Seed::Empty);
        table.showPage("cards");
        QDialog form(table.window());
        form.open();
        const Card card{.name = {"Sonda"}, .race = Race::Slurr, .terrain = Terrain::Sea, .resources = 12, .attack = 4};
        table.workspace().navigator().go(
            {.place = Destination::Place::TryCard, .card = std::make_shared<const Card>(card)});

        auto* trial = find<QDialog>(&form, "trialDialog");
        const CardButton* first = find<CardButton>(trial, "card.0.1");
        QCOMPARE(first->accessibleName(), "Sonda");
        QVERIFY(first->card().zone == Zone::Hand && !first->card().unfit);
        click(trial, "keep");
        QTRY_VERIFY(table.shows("deployAll"));
        click(trial, "leaveTrial");
        QVERIFY(!table.shows("trialDialog") && form.isVisible());
        QVERIFY(table.store().summaries(10)->isEmpty());
    }
};

EVERZONE_TEST(TrialTableTest)

} // namespace everzone::test

#include "trial_table_test.moc"
