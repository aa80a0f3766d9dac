#pragma once

#include "app/render/bar_chart.h"
#include "app/render/heat_map.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"
#include "core/lab/study.h"

#include <QJsonObject>

#include <variant>

namespace everzone::lab {

/// An estimate, and how to write it. With no observations it is written as a dash.
struct Measure {
    Estimate estimate;
    Figure figure = Figure::Percent;
    bool isChange = false; ///< Written with its sign.

    QString valueText() const;
    /// "47.3% to 49.1%"
    QString intervalText() const;
    /// "48.2% ±0.9"
    QString text() const;
};

using Cell = std::variant<QString, qint64, Measure>;
QString textOf(const Cell& cell);

struct ReportTable {
    QString title;
    QStringList columns;
    QList<QList<Cell>> rows; ///< The cells of one column are all of one type.
};

struct Headline {
    QString label;
    Measure measure;
};

/// Sentences that are too long for a table's cell, one an item.
struct Passage {
    QString title;
    QStringList items;
};

/// A match that is worth watching.
struct Highlight {
    QString label;
    qint64 number = 0; ///< For recordedMatch().
};

/// What the lab found, in the current language. The window, the terminal, a PDF and a CSV file all show this.
struct Report {
    QString title;
    QString conditions;
    QString summary;                ///< The finding in one sentence; may be empty.
    std::optional<Verdict> verdict; ///< If the summary is one.
    QStringList cautions;
    QList<Headline> headlines;
    QList<std::variant<BarChart, HeatMap>> charts;
    QList<ReportTable> tables;
    QStringList notes; ///< How to read it.
    QJsonObject json;  ///< For scripts: the same in every language.

    qint64 matchCount = 0;
    QList<Highlight> highlights;
    QList<Passage> passages;   ///< Shown after the headlines and summary, before the charts.
    QList<Passage> appendices; ///< Shown after the tables: lists of cards.

    /// Into the JSON, and into the notes if all is played; the cautions say it otherwise.
    void statePlayed(const QList<PlayedDeck>& decks);
    void highlight(const QString& label, const Example& example);
};

/// A report that so far states only its conditions.
Report reportOn(const Conditions& conditions, qint64 matches);

Bar barOf(const Estimate& estimate);

/// `{"value", "low", "high", "count"}`, or null with no observations.
QJsonValue toJson(const Estimate& estimate);

} // namespace everzone::lab
