#pragma once

#include <QWidget>

namespace everzone {

class Workspace;

/// A decorative hand of the library's cards, or of card backs while it has none.
class CardFan : public QWidget {
public:
    explicit CardFan(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace& m_workspace;
};

} // namespace everzone
