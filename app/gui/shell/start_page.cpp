#include "app/gui/shell/start_page.h"

#include "app/gui/shell/card_fan.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace everzone {
namespace {

QWidget* makeStep(const QString& iconName, const QString& title, const QString& explanation,
                  const QList<QPushButton*>& buttons)
{
    QFrame* panel = makePanel();
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeIconLabel(iconName, colours().accent, 28));
    heading->addWidget(makeLabel(title, TextRole::Title), 1);
    auto* lines = new QVBoxLayout(panel);
    lines->setContentsMargins(20, 18, 20, 18);
    lines->setSpacing(8);
    lines->addLayout(heading);
    QLabel* text = makeParagraph(explanation, TextRole::Muted);
    text->setAlignment(Qt::AlignTop);
    lines->addWidget(text, 1);
    lines->addSpacing(4);
    for (QPushButton* button : buttons)
        lines->addWidget(button);
    return panel;
}

} // namespace

StartPage::StartPage(Workspace& workspace) : m_workspace(workspace)
{
    using Place = Destination::Place;
    auto* steps = new QHBoxLayout;
    steps->setSpacing(16);
    steps->addWidget(
        makeStep("cards", tr("Add your cards"),
                 tr("Type in the cards that you own, one after another, or import the spreadsheet that you keep."),
                 {leadingTo(makePrimaryButton("startEnterCards", tr("Enter cards"), "add"), Place::NewCard),
                  leadingTo(makeButton("startImportCards", tr("Import a list…"), "import"), Place::ImportCards)}),
        1);
    steps->addWidget(
        makeStep("decks", tr("Build a deck"),
                 tr("Choose a race and a leader. The rules are checked at every card, and all is saved as you go."),
                 {leadingTo(makePrimaryButton("startNewDeck", tr("New deck"), "add"), Place::NewDeck),
                  leadingTo(makeButton("startBrowseDecks", tr("See the decks"), "decks"), Place::Decks)}),
        1);
    steps->addWidget(
        makeStep(
            "play", tr("Try a match"),
            tr("Play a deck by hand against a goldfish or a bot, or let the lab play thousands of matches for you."),
            {leadingTo(makePrimaryButton("startPlay", tr("Go to the table"), "play"), Place::Play),
             leadingTo(makeButton("startLab", tr("Open the lab"), "lab"), Place::Lab)}),
        1);

    QLabel* title = makeLabel("Everzone Deck Builder");
    title->setStyleSheet("font-size: 24pt; font-weight: 600");
    QLabel* motto = makeLabel(tr("The deck builder that knows the rules and can play the deck."), TextRole::Muted);
    QLabel* notice = makeParagraph(
        tr("The starter cards are unofficial: they were made for this program and are not the printed ones.\n"
           "Everzone is by Marco Mingozzi, published by WinterLair; this program is not affiliated with them."),
        TextRole::Muted);
    for (QLabel* label : {title, motto, notice})
        label->setAlignment(Qt::AlignCenter);

    auto* column = new QWidget;
    column->setMaximumSize(1120, 860);
    auto* lines = new QVBoxLayout(column);
    lines->addWidget(title);
    lines->addWidget(motto);
    lines->addWidget(new CardFan(workspace), 1);
    lines->addLayout(steps);
    lines->addSpacing(8);
    lines->addWidget(notice);
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(32, 14, 32, 8);
    centred->addWidget(column);
}

QPushButton* StartPage::leadingTo(QPushButton* button, Destination::Place place)
{
    connect(button, &QPushButton::clicked, this, [this, place] { m_workspace.navigator().go({place}); });
    return button;
}

} // namespace everzone
