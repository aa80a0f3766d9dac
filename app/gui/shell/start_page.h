#pragma once

#include "app/gui/workspace/first_start.h"
#include "app/gui/workspace/page.h"

#include <optional>

class QPushButton;

namespace everzone {

class Workspace;

/// At the first start, the three ways to get cards. Afterwards: add your cards, build a deck, try a match.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(Workspace& workspace);

    QVariantMap saveState() const override { return {}; }
    void restoreState(const QVariantMap& /*state*/) override {}
    void arrive(const Destination& /*destination*/) override {}
    QList<QAction*> menuActions() const override { return {}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeFirstChoices();
    QWidget* makeNextSteps();
    void showFittingSteps();
    QPushButton* leadingTo(QPushButton* button, Destination::Place place, std::optional<FirstChoice> choice = {});
    QPushButton* openingAPack(QPushButton* button);

    Workspace& m_workspace;
    QWidget* m_firstChoices;
    QWidget* m_nextSteps;
};

} // namespace everzone
