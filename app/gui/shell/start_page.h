#pragma once

#include "app/gui/workspace/page.h"

class QPushButton;

namespace everzone {

class Workspace;

/// Where a first start lands: add your cards, build a deck, try a match.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(Workspace& workspace);

    QVariantMap saveState() const override { return {}; }
    void restoreState(const QVariantMap& /*state*/) override {}
    void arrive(const Destination& /*destination*/) override {}
    QList<QAction*> menuActions() const override { return {}; }

private:
    QPushButton* leadingTo(QPushButton* button, Destination::Place place);

    Workspace& m_workspace;
};

} // namespace everzone
