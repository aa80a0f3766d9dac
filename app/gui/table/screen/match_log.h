#pragma once

#include "core/match/narration.h"

#include <QTextEdit>

namespace everzone {

/// The account of the match so far, scrolled to its end whenever it grows.
class MatchLog : public QTextEdit {
    Q_OBJECT

public:
    MatchLog();

    /// The names of the match's `cards` are underlined where a line has them.
    void present(const QList<NarratedLine>& lines, const std::vector<Card>& cards = {});

signals:
    /// The mouse is on the name of the card at that place in Match::cards; -1 when it leaves it.
    void cardPointedAt(int cardId);

protected:
    bool viewportEvent(QEvent* event) override;

private:
    QList<NarratedLine> m_lines;
};

} // namespace everzone
