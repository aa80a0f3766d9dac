#include "tests/gui/events/desk_driver.h"

#include "app/gui/workspace/records.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

namespace everzone::test {

DeskDriver::DeskDriver(const QStringList& players) : WindowDriver(Seed::TestCards)
{
    showPage("tournament");
    onNextDialog([](QWidget* dialog) {
        type("Spring Open");
        click(dialog, "confirm");
    });
    click(window(), "newEventButton");
    if (!players.isEmpty())
        addPlayers(players);
}

events::Event DeskDriver::stored() const
{
    return *workspace().records().event(workspace().records().tournaments()->first());
}

QStringList DeskDriver::column(const QString& table, int number) const
{
    const QAbstractItemModel* model = find<QTableView>(window(), table)->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells += model->index(row, number).data().toString();
    return cells;
}

QString DeskDriver::label(const QString& name) const
{
    return find<QLabel>(window(), name)->text();
}

void DeskDriver::addPlayers(const QStringList& names) const
{
    onNextDialog([&](QWidget* dialog) {
        find<QPlainTextEdit>(dialog, "playerNames")->setPlainText(names.join('\n'));
        click(dialog, "confirm");
    });
    trigger("addPlayers");
}

void DeskDriver::startRounds(const std::function<void(QWidget*)>& choose) const
{
    onNextDialog([&](QWidget* dialog) {
        if (choose)
            choose(dialog);
        click(dialog, "confirm");
    });
    click(window(), "nextStepButton");
}

void DeskDriver::letTheLeftWin() const
{
    for (int left = stored().competition.rounds.last().pendingCount(); left > 0; --left)
        press(Qt::Key_Left);
}

QByteArray DeskDriver::printed(const QString& command) const
{
    const QString path = scratch().file(command + ".pdf");
    onNextDialog([&](QWidget* dialog) {
        QTRY_VERIFY(findWidget(dialog, "saveExport")->isEnabled());
        chooseFileInNextDialog(path);
        click(dialog, "saveExport");
        click(dialog, "closeExport");
    });
    trigger(command);
    return contentsOf(path);
}

} // namespace everzone::test
