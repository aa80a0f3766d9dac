#include "core/base/language.h"
#include "core/engine/random.h"
#include "core/lab/estimate.h"
#include "core/lab/figures.h"
#include "core/lab/parallel.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class LabEstimateTest : public QObject {
    Q_OBJECT

private slots:
    void givesWilsonsInterval()
    {
        const Estimate half = rateOf(50, 100);
        QCOMPARE(qRound(half.low * 10'000), 4038);
        QCOMPARE(qRound(half.high * 10'000), 5962);
        QCOMPARE(rateOf(0, 10).low, 0.0);
        QCOMPARE(qRound(rateOf(0, 10).high * 10'000), 2775);
        QCOMPARE(rateOf(0, 0).count, 0);
    }

    void countsADrawAsHalfAWin() { QCOMPARE((Score{5, 2, 3}.estimate().value), 0.6); }

    void intervalsHoldTheTruthNineteenTimesInTwenty()
    {
        engine::Random random(1);
        int meansHeld = 0;
        int gainsHeld = 0;
        for (int run = 0; run < 10'000; ++run) {
            Sample dice;
            Sample differences;
            for (int roll = 0; roll < 400; ++roll) {
                dice.add(1 + random.below(6));
                differences.add(2 * (random.below(2) - random.below(2)));
            }
            meansHeld += dice.mean().low <= 3.5 && 3.5 <= dice.mean().high;
            gainsHeld += verdictOn(gainOf(differences)) == Verdict::TooClose;
        }
        QVERIFY2(meansHeld > 9400 && meansHeld < 9600, qPrintable(QString::number(meansHeld)));
        QVERIFY2(gainsHeld > 9400 && gainsHeld < 9600, qPrintable(QString::number(gainsHeld)));
    }

    void oneLuckyMatchProvesNothing()
    {
        Sample differences;
        differences.add(2);
        QCOMPARE(verdictOn(gainOf(differences)), Verdict::TooClose);
    }

    void asksMoreOfOneGainAmongMany()
    {
        const Estimate gain{0.011, 0.001, 0.021, 1000};
        QCOMPARE(verdictOn(gain), Verdict::Better);
        QCOMPARE(verdictOn(gain, 5), Verdict::TooClose);
        QCOMPARE(verdictOn({-0.05, -0.06, -0.04, 1000}, 5), Verdict::Worse);
    }

    void visitsEveryNumberOnceOnAnyThreads()
    {
        for (const int threads : {1, 2, 7}) {
            Progress progress;
            const Sample all = tallyOver(1001, threads, progress, Sample(), [](Sample& sum, qint64 n) { sum.add(n); });
            QCOMPARE(all, (Sample{1001, 500'500, 333'833'500}));
            QCOMPARE(progress.done.load(), 1001);
        }
    }

    void stopsOnceCancelled()
    {
        Progress progress;
        const Sample some = tallyOver(1'000'000, 1, progress, Sample(), [&](Sample& sum, qint64 number) {
            sum.add(number);
            progress.cancelled = number == 9;
        });
        QCOMPARE(some.count, 10);
    }

    void neverShowsARatesIntervalNarrowerThanItIs()
    {
        QCOMPARE(shownInterval(0.99962, 1, Figure::Percent), std::pair(0.999, 1.0));
        QCOMPARE(shownInterval(-0.0014, 0.2011, Figure::Percent), std::pair(-0.002, 0.202));
        QCOMPARE(shownInterval(0.07, 0.07, Figure::Percent), std::pair(0.07, 0.07));
        QCOMPARE(shownInterval(0.9999, 1.0003, Figure::Decimal), std::pair(0.9999, 1.0003));
    }

    void writesFiguresInEachLanguage()
    {
        QCOMPARE(figureText(0.4857, Figure::Percent), "48.6%");
        QCOMPARE(changeText(-0.00001, Figure::Percent), "±0.0%");
        QCOMPARE(roundFigureText(0.1 * 3, Figure::Percent), "30%");
        const LanguageScope italian(Language::Italian);
        QCOMPARE(changeText(-1.5, Figure::Decimal), "−1,50");
        QCOMPARE(figureText(12'500, Figure::Count), "12.500");
    }
};

EVERZONE_TEST(LabEstimateTest)

} // namespace everzone::test

#include "lab_estimate_test.moc"
