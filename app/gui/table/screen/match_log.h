#pragma once

#include "core/match/narration.h"

#include <QTextEdit>

namespace everzone {

/// The account of the match so far, scrolled to its end whenever it grows.
class MatchLog : public QTextEdit {
    Q_OBJECT

public:
    MatchLog();

    void present(const QList<NarratedLine>& lines);

private:
    QList<NarratedLine> m_lines;
};

} // namespace everzone
