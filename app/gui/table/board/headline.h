#pragma once

#include "core/match/prompt.h"

#include <QWidget>

namespace everzone {

/// A prompt's headline, on a veil over the near seat's reserve. Hidden while there is none.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(QWidget* table);

    void present(const Prompt& prompt);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    bool m_celebrates = false;
};

} // namespace everzone
