#include "app/gui/shell/start_page.h"

#include "app/gui/packs/pack_dialog.h"
#include "app/gui/shell/card_fan.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace everzone {
namespace {

using Place = Destination::Place;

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

QWidget* makeRow(const QString& name, const QList<QWidget*>& steps)
{
    auto* row = new QWidget;
    row->setObjectName(name);
    auto* columns = new QHBoxLayout(row);
    columns->setContentsMargins({});
    columns->setSpacing(16);
    for (QWidget* step : steps)
        columns->addWidget(step, 1);
    return row;
}

} // namespace

StartPage::StartPage(Workspace& workspace)
    : m_workspace(workspace), m_firstChoices(makeFirstChoices()), m_nextSteps(makeNextSteps())
{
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
    lines->addWidget(m_firstChoices);
    lines->addWidget(m_nextSteps);
    lines->addSpacing(8);
    lines->addWidget(notice);
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(32, 14, 32, 8);
    centred->addWidget(column);
    showFittingSteps();
    workspace.onChange(Subject::Cards | Subject::Sets, this, [this] { showFittingSteps(); });
}

QWidget* StartPage::makeFirstChoices()
{
    const auto own = FirstChoice::OwnCards;
    const auto starter = FirstChoice::Settled;
    return makeRow(
        "firstChoices",
        {makeStep("open", tr("Open a pack"),
                  tr("Has someone sent you an .ezpack file? It holds a whole set of cards, pictures and all. You can "
                     "also drop it on this window."),
                  {openingAPack(makePrimaryButton("firstOpenPack", tr("Open a pack…"), "open"))}),
         makeStep("cards", tr("Scan or import my cards"), tr("Once your own cards are in, ours are hidden."),
                  {leadingTo(makePrimaryButton("startScanCards", tr("Scan cards…"), "picture"), Place::ScanCards, own),
                   leadingTo(makeButton("startImportCards", tr("Import a list…"), "import"), Place::ImportCards, own),
                   leadingTo(makeButton("startEnterCards", tr("Enter cards"), "add"), Place::NewCard, own)}),
         makeStep("play", tr("Try the starter set"), tr("Our own cards, and decks that are ready to play."),
                  {leadingTo(makePrimaryButton("startPlay", tr("Go to the table"), "play"), Place::Play, starter),
                   leadingTo(makeButton("startBrowseDecks", tr("See the decks"), "decks"), Place::Decks, starter),
                   leadingTo(makeButton("startNewDeck", tr("New deck"), "add"), Place::NewDeck, starter)})});
}

QWidget* StartPage::makeNextSteps()
{
    return makeRow(
        "nextSteps",
        {makeStep("cards", tr("Add your cards"), tr("From photos, a spreadsheet or a friend's pack."),
                  {leadingTo(makePrimaryButton("startScanCards", tr("Scan cards…"), "picture"), Place::ScanCards),
                   leadingTo(makeButton("startImportCards", tr("Import a list…"), "import"), Place::ImportCards),
                   openingAPack(makeButton("startOpenPack", tr("Open a pack…"), "open"))}),
         makeStep("decks", tr("Build a deck"),
                  tr("Choose a race and a leader. The rules are checked at every card, and all is saved as you go."),
                  {leadingTo(makePrimaryButton("startNewDeck", tr("New deck"), "add"), Place::NewDeck),
                   leadingTo(makeButton("startBrowseDecks", tr("See the decks"), "decks"), Place::Decks)}),
         makeStep(
             "play", tr("Try a match"),
             tr("Play a deck by hand against a goldfish or a bot, or let the lab play thousands of matches for you."),
             {leadingTo(makePrimaryButton("startPlay", tr("Go to the table"), "play"), Place::Play),
              leadingTo(makeButton("startLab", tr("Open the lab"), "lab"), Place::Lab)})});
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    showFittingSteps();
}

void StartPage::showFittingSteps()
{
    const bool isFirst = isFirstStart(m_workspace);
    m_firstChoices->setVisible(isFirst);
    m_nextSteps->setVisible(!isFirst);
}

QPushButton* StartPage::leadingTo(QPushButton* button, Place place, std::optional<FirstChoice> choice)
{
    connect(button, &QPushButton::clicked, this, [this, place, choice] {
        if (choice)
            noteFirstChoice(m_workspace, *choice);
        m_workspace.navigator().go({place});
    });
    return button;
}

QPushButton* StartPage::openingAPack(QPushButton* button)
{
    connect(button, &QPushButton::clicked, this, [this] { PackDialog::openFile(this, m_workspace); });
    return button;
}

} // namespace everzone
