#include "app/gui/lab/report_view.h"

#include "app/gui/lab/report_table.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/chart_text.h"
#include "app/render/lab/report_files.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace everzone {
namespace {

struct ReportViewWords {
    Q_DECLARE_TR_FUNCTIONS(ReportViewWords)
};

constexpr int spacing = 10;

QLabel* named(QLabel* label, const QString& name)
{
    label->setObjectName(name);
    return label;
}

QFrame* panelOf(const QList<QWidget*>& widgets)
{
    QFrame* panel = makePanel();
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(2);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return panel;
}

QLayout* headlinesOf(const lab::Report& report)
{
    auto* layout = new QHBoxLayout;
    for (const lab::Headline& headline : report.headlines) {
        QLabel* label = makeLabel(headline.label, TextRole::Muted);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLabel* value = makeLabel(headline.measure.valueText(), TextRole::Title);
        value->setObjectName(fill("headline%1", layout->count()));
        layout->addWidget(panelOf({label, value, makeLabel(headline.measure.intervalText(), TextRole::Muted)}), 1);
    }
    return layout;
}

void addPassages(QLayout* layout, const QList<lab::Passage>& passages)
{
    for (const lab::Passage& passage : passages) {
        QList<QWidget*> items;
        for (const QString& item : passage.items) {
            QLabel* text = makeParagraph(item);
            text->setTextInteractionFlags(Qt::TextSelectableByMouse);
            items << text;
        }
        QFrame* panel = panelOf(items);
        panel->layout()->setSpacing(6);
        layout->addWidget(makeParagraph(passage.title, TextRole::Heading));
        layout->addWidget(panel);
    }
}

/// Bar charts go two to a row; a heat map, or a chart left over, has a row to itself.
QLayout* chartsOf(const lab::Report& report)
{
    auto* layout = new QGridLayout;
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    const auto isBars = [&report](int index) {
        return index < report.charts.size() && std::holds_alternative<BarChart>(report.charts[index]);
    };
    for (int index = 0, cell = 0; index < report.charts.size(); ++index) {
        auto* view = new ChartView(fill("chart%1", index));
        view->setChart(report.charts[index]);
        view->setFixedHeight(view->sizeHint().height());
        const int span = cell % 2 == 1 || (isBars(index) && isBars(index + 1)) ? 1 : 2;
        layout->addWidget(panelOf({view}), cell / 2, cell % 2, 1, span);
        cell += span;
    }
    return layout;
}

} // namespace

QWidget* makeReportView(const lab::Report& report, QWidget* inset)
{
    auto* view = new QWidget;
    view->setObjectName("report");
    auto* heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(named(makeParagraph(report.title, TextRole::Heading), "reportTitle"));
    heading->addWidget(named(makeParagraph(report.conditions, TextRole::Muted), "reportConditions"));

    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(spacing);
    layout->addLayout(heading);
    if (!report.cautions.isEmpty())
        layout->addWidget(named(makeParagraph(report.cautions.join('\n'), TextRole::Warning), "reportCautions"));
    if (report.verdict) {
        const std::array roles{TextRole::Good, TextRole::Bad, TextRole::Body};
        QLabel* verdict = makeParagraph(report.summary, roles[static_cast<int>(*report.verdict)]);
        verdict->setFont(scaledFont(verdict->font(), 1.3, true));
        layout->addWidget(panelOf({named(verdict, "reportSummary")}));
    }
    layout->addLayout(headlinesOf(report));
    if (!report.verdict && !report.summary.isEmpty())
        layout->addWidget(named(makeParagraph(report.summary), "reportSummary"));
    if (inset)
        layout->addWidget(inset);
    addPassages(layout, report.passages);
    layout->addLayout(chartsOf(report));
    for (int index = 0; index < report.tables.size(); ++index) {
        const lab::ReportTable& table = report.tables[index];
        layout->addWidget(makeLabel(table.title, TextRole::Heading));
        layout->addWidget(makeReportTable(table, fill("table%1", index)));
    }
    addPassages(layout, report.appendices);
    layout->addWidget(makeParagraph(report.notes.join(' '), TextRole::Muted));
    layout->addStretch();
    return view;
}

void askToSaveReport(QWidget* parent, Workspace& workspace, const lab::Report& report)
{
    const QString path = askSaveFile(parent, ReportViewWords::tr("Save the report"), report.title,
                                     ReportViewWords::tr("PDF document (*.pdf);;CSV for spreadsheets (*.csv)"));
    if (!path.isEmpty() && workspace.check(lab::saveReport(report, path)))
        workspace.notify(fill(ReportViewWords::tr("Saved %1"), QFileInfo(path).fileName()));
}

void replaceContent(QScrollArea* area, QWidget* content)
{
    if (QWidget* old = area->takeWidget()) {
        old->hide();
        old->setParent(area);
        old->deleteLater();
    }
    area->setWidget(content);
    content->setAutoFillBackground(false);
}

} // namespace everzone
