#pragma once

#include <QByteArray>
#include <QStringList>

namespace everzone {

/// A CSV file that an Italian Excel opens right: marked UTF-8, semicolons, CRLF. A text that a spreadsheet would run as
/// a formula gets an apostrophe in front, which the CSV reader takes off again; negative numbers stay numbers.
QByteArray csvBytes(const QList<QStringList>& rows);

/// The same rows as text with another separator; with a tab, this is what spreadsheets paste.
QString separatedText(const QList<QStringList>& rows, QChar separator);

/// Whether the text, past any apostrophes, starts as a formula does.
bool startsLikeFormula(QStringView text);

} // namespace everzone
