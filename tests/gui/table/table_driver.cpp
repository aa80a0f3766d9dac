#include "tests/gui/table/table_driver.h"

#include "app/gui/table/screen/live_table.h"
#include "core/base/fill.h"
#include "core/exchange/matches/match_file.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QLabel>
#include <QTextEdit>

#include <algorithm>

namespace everzone::test {

TableDriver::TableDriver(Seed seed) : WindowDriver(seed)
{
    showPage("play");
}

void TableDriver::setUp(const QMap<QString, int>& choices, const QString& seed)
{
    click("newMatchButton");
    QWidget* dialog = findWidget(window(), "setupDialog");
    for (const auto& [name, index] : choices.asKeyValueRange())
        dialog->findChild<QComboBox*>(name)->setCurrentIndex(index);
    QTest::keyClicks(findWidget(dialog, "seed"), seed);
    click("startMatch");
}

void TableDriver::sitDownTo(const Match& match)
{
    workspace().navigator().go({.place = Destination::Place::Replay, .matchFile = *matchFileBytes(match)});
    click("playOn");
}

void TableDriver::waitForBots() const
{
    const auto* table = window()->findChild<LiveTable*>();
    if (!QTest::qWaitFor([table] { return !table->isThinking(); }, 60'000))
        qFatal("The bots never stopped thinking");
}

void TableDriver::click(const QString& name) const
{
    test::click(window(), name);
    waitForBots();
}

void TableDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    test::press(key, modifiers);
    waitForBots();
}

void TableDriver::playOneStep() const
{
    if (shows("activate") || shows("support")) {
        for (const CardButton* button : cardsOf(replay(match())->state.seatToMove())) {
            if (button->card().choosable && !button->card().chosen)
                click(button->objectName());
        }
    } else if (shows("target")) {
        const Position position = *replay(match());
        click(fill("plate.%1", position.state.enemiesOf(position.state.seatToMove()).first()));
    }
    for (const char* answer : {"uncover", "keep", "deployAll", "activate", "support", "target", "stay", "continue"}) {
        if (shows(answer)) {
            click(answer);
            return;
        }
    }
    qFatal("The table offers no way on: %s", qPrintable(text("instruction")));
}

void TableDriver::playToTheEnd() const
{
    for (int step = 0; !shows("again"); ++step) {
        if (step > 1000)
            qFatal("The match does not end: %s", qPrintable(text("remark")));
        playOneStep();
    }
}

bool TableDriver::shows(const QString& name) const
{
    return std::ranges::any_of(window()->findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString TableDriver::text(const QString& labelName) const
{
    return find<QLabel>(window(), labelName)->text();
}

QString TableDriver::log() const
{
    return find<QTextEdit>(window(), "log")->toPlainText();
}

QList<CardButton*> TableDriver::cardsOf(int seat) const
{
    QList<CardButton*> cards = window()->findChildren<CardButton*>();
    cards.removeIf([seat](const CardButton* card) {
        return !card->isVisible() || !card->objectName().startsWith(fill("card.%1.", seat));
    });
    return cards;
}

const Match& TableDriver::match() const
{
    return find<LiveTable>(window(), "liveTable")->current()->match;
}

MatchStore TableDriver::store() const
{
    return MatchStore(workspace().library().connection());
}

} // namespace everzone::test
