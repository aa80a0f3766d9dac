#include "app/gui/table/trial_dialog.h"

#include "app/gui/table/screen/live_table.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/match/trial_match.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>

namespace everzone {
namespace {

struct TrialDialog {
    Q_DECLARE_TR_FUNCTIONS(TrialDialog)
};

} // namespace

void showTrialTable(QWidget* window, Workspace& workspace, const Card& card)
{
    const Match match = trialMatch(card);
    auto* dialog = new QDialog(QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window);
    dialog->setObjectName("trialDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(fill(TrialDialog::tr("Trying “%1”"), match.cards.front().name.shown()));
    dialog->resize(window->window()->size() - QSize(60, 40));

    QAction* leave = makeAction(dialog, "leaveTrial", TrialDialog::tr("Back to the card"), "back", Qt::Key_Escape,
                                [dialog] { dialog->reject(); });
    leave->setIconText(TrialDialog::tr("Back"));
    auto* table = new LiveTable(workspace, leave, {}, LiveTable::Purpose::Trial);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(table);
    if (!table->open({0, match})) {
        dialog->deleteLater();
        return;
    }
    dialog->open();
    table->setFocus();
}

} // namespace everzone
