#pragma once

#include <QFrame>

namespace everzone {

class Workspace;

/// A line across the window that offers the expansion to a library older than it. It stays until it has an answer, and
/// never comes back.
class ExpansionOffer : public QFrame {
    Q_OBJECT

public:
    explicit ExpansionOffer(Workspace& workspace);

private:
    bool isDue() const;
    void withdraw();

    Workspace& m_workspace;
};

} // namespace everzone
