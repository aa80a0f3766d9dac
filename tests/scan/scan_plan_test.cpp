#include "app/scan/review/scan_plan.h"
#include "tests/support/test.h"

using namespace everzone;

namespace {

scan::SessionCard confirmed(const QString& name, const QString& code = {})
{
    scan::SessionCard card{.corners = scan::quadOf({0, 0, 63, 88}), .isConfirmed = true};
    card.entry[Field::NameIt] = name;
    card.entry[Field::Code] = code;
    card.entry[Field::Kind] = "unit";
    card.entry[Field::Race] = "slurr";
    card.entry[Field::Terrain] = "sea";
    card.entry[Field::Set] = "Base";
    for (const Field field : {Field::Resources, Field::Attack, Field::Defence, Field::Range})
        card.entry[field] = "1";
    return card;
}

Catalogue knownCards()
{
    return Catalogue({Card{.code = "EZ-1", .name = {"Idra"}, .owned = 2, .set = "Base"},
                      Card{.code = "S-1", .name = {"Sonda"}, .set = starterSetName.toString()}});
}

QString summaryOf(const scan::ScanPlan& plan)
{
    QStringList steps;
    for (const scan::ScanPlan::Step& step : plan.steps())
        steps << QString("%1%2 ×%3 picture %4")
                     .arg(step.before ? "" : "+", step.after.name.it)
                     .arg(step.after.owned)
                     .arg(step.pictureFrom);
    return steps.join(", ");
}

} // namespace

class ScanPlanTest : public QObject {
    Q_OBJECT

private slots:
    void countsOrSkipsFurtherCopies()
    {
        scan::Session session("unused");
        session.cards = {confirmed("IDRA"),         confirmed("Zanna"), confirmed("zanna"),
                         confirmed("Idra", "ez-1"), confirmed("Sonda"), confirmed("Zanna")};
        session.cards.last().isThrownOut = true;
        session.copies = scan::Copies::Counted;
        QCOMPARE(summaryOf({session, knownCards()}), "Idra ×4 picture 0, +Zanna ×2 picture 1, +Sonda ×1 picture 4");
        session.copies = scan::Copies::Skipped;
        QCOMPARE(summaryOf({session, knownCards()}), "Idra ×2 picture 0, +Zanna ×1 picture 1, +Sonda ×1 picture 4");
    }

    void aMisreadCodeOverwritesNothing()
    {
        scan::Session session("unused");
        session.cards = {confirmed("Zanna", "EZ-1"), confirmed("Idra", "EZ-7")};
        const scan::ScanPlan plan(session, knownCards());
        QCOMPARE(plan.refused(), QList{0});
        QCOMPARE(plan.faultsOf(session.cards[0].entry).value(0).field, Field::Code);
        QCOMPARE(summaryOf(plan), "+Idra ×1 picture 1");
        QCOMPARE(scan::ScanPlan(session, knownCards(), 1).namesakeOf(session.cards[1].entry)->code, "EZ-1");
    }

    void carriesOverFromCardsThatLieTheSameWay()
    {
        scan::Session session("unused");
        session.cards = {
            confirmed("Zanna"), {.corners = scan::quadOf({0, 0, 88, 63})}, {.corners = scan::quadOf({0, 0, 63, 88})}};
        QCOMPARE(*session.carriedTo(1)[Field::Kind], "location");
        QCOMPARE(*session.carriedTo(1)[Field::Set], "Base");
        QCOMPARE(*session.carriedTo(2)[Field::Race], "slurr");
        QCOMPARE(*session.carriedTo(2)[Field::Terrain], "sea");
        QVERIFY(!session.carriedTo(2)[Field::NameIt]);
    }
};

EVERZONE_TEST(ScanPlanTest)
#include "scan_plan_test.moc"
