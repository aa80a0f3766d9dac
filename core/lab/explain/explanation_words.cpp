#include "core/lab/explain/explanation_words.h"

#include "core/base/fill.h"
#include "core/lab/explain/gauges.h"
#include "core/lab/figures.h"

#include <QCoreApplication>

#include <cmath>

namespace everzone::lab {
namespace {

struct ExplanationWords {
    Q_DECLARE_TR_FUNCTIONS(ExplanationWords)

public:
    static QString where(Terrain terrain)
    {
        return terrain == Terrain::Land ? tr("on land") : terrain == Terrain::Sea ? tr("at sea") : tr("in space");
    }

    /// %1 is the figure now, %2 the one before, and %3 the terrain or the opponent.
    static QString pattern(const Reason& reason)
    {
        switch (reason.gauge) {
        case Gauge::BattlesLost:
            return tr("You lose fewer battles %3: %1 instead of %2.");
        case Gauge::NoUnit:
            return tr("Fewer first hands have no unit that can fight %3: %1 instead of %2.");
        case Gauge::Ground:
            return reason.after.value > reason.before.value
                       ? tr("More of the battles are %3, where you do better: %1 instead of %2.")
                       : tr("Fewer of the battles are %3, where you do worse: %1 instead of %2.");
        case Gauge::StrikesFirst:
            return tr("You strike first in more clashes: %1 instead of %2.");
        case Gauge::BreaksThrough:
            return tr("More of your strikes break through: %1 instead of %2.");
        case Gauge::Withstands:
            return tr("Your armies withstand more strikes: %1 instead of %2.");
        case Gauge::UnusedResources:
            return tr("You leave fewer resources unused in a battle's first clash: %1 instead of %2.");
        case Gauge::AbilityPoints:
            return tr("Abilities shift more command points your way: %1 a match instead of %2.");
        case Gauge::Mulligans:
            return tr("You take a mulligan in fewer battles: %1 instead of %2.");
        case Gauge::LeaderFalls:
            return tr("Your leader falls in fewer matches: %1 instead of %2.");
        case Gauge::DamageDealt:
            return tr("You do more damage: %1 a battle instead of %2.");
        case Gauge::DamageTaken:
            return tr("You take less damage: %1 a battle instead of %2.");
        case Gauge::MatchUp:
            break;
        }
        return tr("You score more against %3: %1 instead of %2.");
    }

    /// %1 is the strong bot's gain, and %2 the standard bot's.
    static QString verdictOnGain(StrongVerdict verdict)
    {
        switch (verdict) {
        case StrongVerdict::Holds:
            return tr("The gain holds with the strong bot: %1, against %2 with the standard one.");
        case StrongVerdict::Shrinks:
            return tr("The gain is much smaller with the strong bot: %1, against %2 with the standard one.");
        case StrongVerdict::Fails:
            return tr("The gain does not hold with the strong bot: %1, against %2 with the standard one. The deck may "
                      "only exploit the standard bot.");
        default:
            return tr("The strong bot's few matches cannot tell whether the gain holds: %1, against %2 with the "
                      "standard one.");
        }
    }

    /// The same with scores, for a deck that had no legal start.
    static QString verdictOnScore(StrongVerdict verdict)
    {
        switch (verdict) {
        case StrongVerdict::Holds:
            return tr("The deck wins with the strong bot too: %1, against %2 with the standard one.");
        case StrongVerdict::Shrinks:
            return tr("The deck wins much less with the strong bot: %1, against %2 with the standard one.");
        case StrongVerdict::Fails:
            return tr("The deck's edge does not hold with the strong bot: %1, against %2 with the standard one. It may "
                      "only exploit the standard bot.");
        default:
            return tr("The strong bot's few matches cannot tell whether the deck wins: %1, against %2 with the "
                      "standard one.");
        }
    }
};

/// In whole points, but never 0% or 100% for what is neither.
QString wholePercent(double share)
{
    const double rounded = std::round(share * 100) / 100;
    return roundFigureText(rounded == 0 || rounded == 1 ? share : rounded, Figure::Percent);
}

QString withMargin(const QString& value, const Estimate& estimate)
{
    return fill("%1 ±%2", value, figureText(estimate.margin(), Figure::Percent).remove(u'%'));
}

QString worthText(const ExplainedChange& change, const Explanation& explanation, const Catalogue& catalogue)
{
    if (change.worth == Worth::Costs)
        return ExplanationWords::tr("The new deck would score more without this change.");
    if (change.worth == Worth::TooSmall)
        return ExplanationWords::tr("Its effect on the new deck's score is too small to measure.");
    if (change.worth == Worth::Pays)
        return change.reason ? QString() : ExplanationWords::tr("It raises the score, but no single cause stands out.");
    const DeckLines partner = change.partner < 0 ? DeckLines() : explanation.changes[change.partner].change.in;
    if (partner.isEmpty())
        return ExplanationWords::tr("It pays together with the other changes, though not clearly on its own.");
    return fill(ExplanationWords::tr("It pays together with %1, though not clearly on its own."),
                describeLines(partner, catalogue));
}

} // namespace

QString describeLines(const DeckLines& lines, const Catalogue& catalogue)
{
    QStringList parts;
    for (const DeckLine& line : lines) {
        const Card* card = catalogue.find(line.code);
        const bool isOneOfAKind = card && line.count == 1 && (card->kind == Kind::Leader || card->isLocation());
        parts << (isOneOfAKind ? card->name.shown() : fill("%1 × %2", line.count, nameOf(line, catalogue)));
    }
    // Some names hold a comma of their own.
    return parts.join(parts.filter(",").isEmpty() ? ", " : "; ");
}

QString describeChange(const DeckChange& change, const Catalogue& catalogue)
{
    const QString in = describeLines(change.in, catalogue);
    const QString out = describeLines(change.out, catalogue);
    if (in.isEmpty())
        return fill(ExplanationWords::tr("Without %1"), out);
    return out.isEmpty() ? in : fill(ExplanationWords::tr("%1 in place of %2"), in, out);
}

QString describeReason(const Reason& reason, const QStringList& opponents)
{
    const auto text = [&reason](const Estimate& reading) {
        if (reason.gauge == Gauge::AbilityPoints)
            return changeText(reading.value, Figure::Decimal);
        return isShare(reason.gauge) ? wholePercent(reading.value) : figureText(reading.value, Figure::Decimal);
    };
    const QString pattern = ExplanationWords::pattern(reason);
    if (!pattern.contains("%3"))
        return fill(pattern, text(reason.after), text(reason.before));
    return fill(pattern, text(reason.after), text(reason.before),
                reason.gauge == Gauge::MatchUp ? opponents.value(reason.opponent)
                                               : ExplanationWords::where(reason.terrain));
}

QString whyChange(const ExplainedChange& change, const Explanation& explanation, const Catalogue& catalogue)
{
    QStringList sentences{worthText(change, explanation, catalogue)};
    if (change.reason)
        sentences << describeReason(*change.reason, explanation.opponents);
    return sentences.join(u' ').trimmed();
}

QString describeStrongCheck(const StrongCheck& check)
{
    if (check.verdict == StrongVerdict::NoGain)
        return ExplanationWords::tr("There is no clear gain for the strong bot to check.");
    if (check.startScore.count == 0) {
        return fill(ExplanationWords::verdictOnScore(check.verdict),
                    withMargin(figureText(check.score.value, Figure::Percent), check.score),
                    figureText(check.standardGain.value + 0.5, Figure::Percent));
    }
    return fill(ExplanationWords::verdictOnGain(check.verdict),
                withMargin(changeText(check.gain.value, Figure::Percent), check.gain),
                changeText(check.standardGain.value, Figure::Percent));
}

QString describeFreeReply(const FreeReply& reply)
{
    return fill(ExplanationWords::tr("Against the best reply that a short search found with no copy limit, this deck "
                                     "scores %1."),
                withMargin(figureText(reply.score.value, Figure::Percent), reply.score));
}

QString describeCopyLimit(const SwapLimits& limits, const Format& format)
{
    const int limit = copyLimitOf(limits, format);
    if (limit >= SwapLimits::anyCopies)
        return ExplanationWords::tr("Any number of copies of a card.");
    QString inUse = ExplanationWords::tr("At most %n copy(ies) of a card.", nullptr, limit);
    if (limit == format.copyLimit)
        return inUse;
    return inUse + u' ' +
           (allowsFreeReply(format) ? ExplanationWords::tr("The format has no limit.")
                                    : fill(ExplanationWords::tr("The format allows %1."), format.copyLimit));
}

} // namespace everzone::lab
