#include "app/render/lab/change_tables.h"
#include "app/render/lab/search_parts.h"
#include "app/render/lab/search_reports.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/lab/explain/explanation_words.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

/// In the order of StrongVerdict.
constexpr std::array strongVerdictIds{"holds", "shrinks", "fails", "too-close", "no-gain"};

class OptimumReport {
    Q_DECLARE_TR_FUNCTIONS(OptimumReport)

public:
    OptimumReport(const OptimumFindings& findings, const Catalogue& catalogue)
        : m_findings(findings),
          m_study(findings.study),
          m_optimum(findings.optimum),
          m_catalogue(catalogue),
          m_changes(changesBetween(m_study.deck, m_optimum.deck, catalogue)),
          m_report(reportOn(m_study.conditions, m_optimum.matchesPlayed))
    {
    }

    Report make()
    {
        Deck found = m_optimum.deck;
        found.name = found.name.isEmpty() ? tr("The deck found") : found.name;
        stateLimits(m_report, m_findings.limits, m_study.conditions.format, m_optimum.cardsLeftOut);
        stateDecks(m_report, QList{found} + m_study.opponents, m_catalogue, m_study.conditions.format,
                   m_optimum.stopped);
        addScore();
        addChecks();
        if (m_findings.explanation) {
            addChanges(m_report, *m_findings.explanation, m_study.opponents, m_catalogue);
            addOpponents(*m_findings.explanation);
        } else if (!m_study.deck.lines.isEmpty()) {
            addBareChanges();
        }
        addCopiesToGet();
        m_report.appendices.prepend(listPassage(tr("The deck found"), found, m_catalogue));
        m_report.json["cards"] = linesToJson(found.lines, m_catalogue);
        return m_report;
    }

private:
    QString title() const
    {
        const int count = static_cast<int>(m_study.opponents.size());
        if (!m_study.deck.lines.isEmpty())
            return fill(tr("The best deck found from %1 against %n deck(s)", nullptr, count), m_study.deck.name);
        return count == 1 ? fill(tr("The best deck found against %1"), m_study.opponents.first().name)
                          : tr("The best deck found against %n deck(s)", nullptr, count);
    }

    void addScore()
    {
        m_report.title = title();
        m_report.headlines = {{tr("Score"), {m_optimum.score}}};
        if (m_changes.isEmpty()) {
            m_report.summary = tr("The search found nothing better than the deck as it is.");
        } else if (m_optimum.startScore.count > 0) {
            m_report.headlines << Headline{tr("Score before"), {m_optimum.startScore}}
                               << Headline{tr("Gain"), gainMeasure(m_optimum.gain)};
            if (verdictOn(m_optimum.gain) != Verdict::Better)
                m_report.summary = tr("On fresh matches, the deck found is not clearly better than yours.");
        }
        m_report.notes << tr("The search tried %n card(s). The scores come from fresh matches that had no part in it.",
                             nullptr, m_optimum.cardsTried);
        m_report.json["score"] = toJson(m_optimum.score);
        m_report.json["startScore"] = toJson(m_optimum.startScore);
        m_report.json["gain"] = toJson(m_optimum.gain);
        m_report.json["matchesPlayed"] = m_optimum.matchesPlayed;
    }

    void addChecks()
    {
        Passage passage{tr("At a real table")};
        if (const auto& check = m_findings.strongCheck) {
            passage.items << describeStrongCheck(*check);
            m_report.json["strongBot"] = QJsonObject{{"verdict", strongVerdictIds[static_cast<int>(check->verdict)]},
                                                     {"score", toJson(check->score)},
                                                     {"startScore", toJson(check->startScore)},
                                                     {"gain", toJson(check->gain)},
                                                     {"standardGain", toJson(check->standardGain)}};
            if (check->matchesPlayed > 0)
                m_report.notes << tr("In its check the strong bot plays both sides, and thinks less than usual.");
        }
        if (const auto& reply = m_findings.freeReply) {
            passage.items << describeFreeReply(*reply);
            m_report.appendices << listPassage(tr("The best reply with no copy limit"), reply->reply, m_catalogue);
            m_report.json["freeReply"] =
                QJsonObject{{"score", toJson(reply->score)}, {"cards", linesToJson(reply->reply.lines, m_catalogue)}};
        }
        if (!passage.items.isEmpty())
            m_report.passages << passage;
    }

    void addBareChanges()
    {
        Passage passage{tr("The changes")};
        QJsonArray json;
        for (const DeckChange& change : m_changes) {
            passage.items << describeChange(change, m_catalogue);
            json << changeToJson(change);
        }
        if (!m_changes.isEmpty())
            m_report.passages << passage;
        m_report.json["changes"] = json;
    }

    void addOpponents(const Explanation& explanation)
    {
        const bool hasBefore = !explanation.startScores.isEmpty() && !m_changes.isEmpty();
        BarChart chart{tr("Score against each opponent"),
                       explanation.opponents,
                       {{tr("The deck found")}},
                       Figure::Percent,
                       {},
                       0.5};
        ReportTable table{chart.title, {tr("Opponent"), tr("Score")}};
        if (hasBefore) {
            chart.series << BarSeries{m_study.deck.name};
            table.columns << tr("Score before") << tr("Gain");
        }
        QJsonArray json;
        for (qsizetype index = 0; index < explanation.opponents.size(); ++index) {
            const Estimate before = explanation.startScores.value(index);
            const Estimate gain = explanation.whole.byOpponent.value(index);
            chart.series[0].bars << barOf(explanation.scores[index]);
            table.rows << QList<Cell>{explanation.opponents[index], Measure{explanation.scores[index]}};
            if (hasBefore) {
                chart.series[1].bars << barOf(before);
                table.rows.last() << Measure{before} << gainMeasure(gain);
            }
            json << QJsonObject{{"name", explanation.opponents[index]},
                                {"score", toJson(explanation.scores[index])},
                                {"startScore", toJson(before)},
                                {"gain", toJson(gain)}};
        }
        if (explanation.opponents.size() > 1) {
            m_report.charts << chart;
            m_report.tables.prepend(table);
        }
        m_report.json["opponents"] = json;

        Passage passage{tr("Why it does better")};
        QJsonArray reasons;
        for (const Reason& reason : explanation.reasons) {
            passage.items << describeReason(reason, explanation.opponents);
            reasons << reasonToJson(reason);
        }
        if (!reasons.isEmpty())
            m_report.passages.prepend(passage);
        m_report.json["reasons"] = reasons;
    }

    void addCopiesToGet()
    {
        const QList<CardNeed> needs = copiesToGet(m_optimum.deck, m_catalogue);
        DeckLines lines;
        for (const CardNeed& need : needs)
            lines << DeckLine{need.entry.card->code, need.missing};
        m_report.passages << Passage{fill(tr("Copies still to get: %1"), copiesMissing(needs)),
                                     {lines.isEmpty() ? tr("You own every card.") : describeLines(lines, m_catalogue)}};
        m_report.json["toGet"] = linesToJson(lines, m_catalogue);
    }

    const OptimumFindings& m_findings;
    const Study& m_study;
    const Optimum& m_optimum;
    const Catalogue& m_catalogue;
    QList<DeckChange> m_changes;
    Report m_report;
};

} // namespace

Report optimumReport(const OptimumFindings& findings, const Catalogue& catalogue)
{
    return OptimumReport(findings, catalogue).make();
}

} // namespace everzone::lab
