#pragma once

#include "app/render/documents/column_flow.h"
#include "app/render/documents/document.h"

/// The look that the printed lists share.
namespace everzone::stationery {

inline constexpr double margin = 14 * mm;
inline constexpr double hairline = 0.15 * mm;

TextStyle body(double points);
TextStyle strong(double points);
TextStyle muted(double points);
TextStyle monospaced(double points);
QColor ruleColour();
/// The colour, darkened enough to be read as small print.
QColor inkOf(const QColor& colour);
/// The colour, pale enough to print on.
QColor tintOf(const QColor& colour);

/// Where a list flows on a page that has a running head and a footer.
QRectF frameOf(Paper paper);

/// The game's name over the document's title. Gives the y of its lower edge.
double addTitle(Block& page, double width, const QString& title, const QString& subtitle);

/// A page with one line above the frame.
Block pageWithRunningHead(Paper paper, const QString& left, const QString& right);

/// "Page 1 of 2", and the text, at the foot of the pages from `first` on. A warning stands between them in red.
void addFooters(Document& document, std::size_t first, const QString& text, const QString& warning = {});

void addTickBox(Block& block, QPointF centre);

QString pageNumber(std::size_t index, std::size_t count);
QString longDate(QDate date);
/// In capitals, as a stamp would have it.
QString notLegal();

} // namespace everzone::stationery
