#include "app/gui/decks/shelf/new_deck_dialog.h"

#include "app/gui/decks/parts/face_list.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_edits.h"
#include "core/decks/format_rules.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace everzone {

NewDeckDialog::NewDeckDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      m_workspace(workspace),
      m_races(new QButtonGroup(this)),
      m_leaders(new FaceList("new-deck-leaders", tr("Leaders"), workspace.faces(), 4, 1)),
      m_noLeaders(
          makeParagraph(tr("There is no leader of this race to choose. You can begin without one."), TextRole::Muted)),
      m_name(new QLineEdit),
      m_format(new QComboBox)
{
    setObjectName("new-deck-dialog");
    setWindowTitle(tr("New deck"));
    resize(860, 480);
    m_noLeaders->setAlignment(Qt::AlignCenter);
    QPushButton* create = makePrimaryButton("create-deck", tr("Create the deck"));
    QPushButton* cancel = makeButton("cancel", tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeLabel(tr("The three base locations are added for you."), TextRole::Muted), 1);
    buttons->addWidget(cancel);
    buttons->addWidget(create);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(makeLabel(tr("Choose a race and a leader"), TextRole::Title));
    layout->addLayout(makeRaceRow());
    layout->addWidget(m_leaders, 1);
    layout->addWidget(m_noLeaders, 1);
    layout->addLayout(makeNameRow());
    layout->addLayout(buttons);
    create->setDefault(true);

    connect(m_races, &QButtonGroup::idToggled, this, [this](int, bool isChecked) {
        if (isChecked)
            showLeaders();
    });
    connect(m_format, &QComboBox::activated, this, &NewDeckDialog::showLeaders);
    connect(m_leaders, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(create, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    m_races->button(int(allRaces.front()))->setChecked(true);
}

QLayout* NewDeckDialog::makeRaceRow()
{
    auto* row = new QHBoxLayout;
    for (const Race each : allRaces) {
        QPushButton* button = makeButton("new-deck-" + idOf(each), nameOf(each));
        button->setIcon(icon(idOf(each), colourOf(each)));
        button->setIconSize({32, 24});
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setStyleSheet(fill("QPushButton { padding: 8px; font-weight: 600 } "
                                   "QPushButton:checked { background: %1; border: 2px solid %2; padding: 7px }",
                                   mixed(colours().panel, colourOf(each), 0.25).name(), colourOf(each).name()));
        m_races->addButton(button, int(each));
        row->addWidget(button, 1);
    }
    return row;
}

QLayout* NewDeckDialog::makeNameRow()
{
    m_name->setObjectName("new-deck-name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setMaxLength(limits::nameLength);
    m_format->setObjectName("new-deck-format");
    m_format->setAccessibleName(tr("Format"));
    m_format->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_format->addItems(formatNames(m_workspace.formats()));
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Name")));
    row->addWidget(m_name, 2);
    row->addSpacing(12);
    row->addWidget(makeLabel(tr("Format")));
    row->addWidget(m_format, 1);
    return row;
}

Race NewDeckDialog::race() const
{
    return Race(m_races->checkedId());
}

void NewDeckDialog::showLeaders()
{
    const Catalogue& catalogue = m_workspace.catalogue();
    const Format format = findFormat(m_format->currentText(), m_workspace.formats()).value_or(Format());
    const std::vector<const Card*> leaders = leadersFor(race(), catalogue, format);
    m_leaders->setCards(leaders);
    m_leaders->setCurrentRow(0);
    m_leaders->setVisible(!leaders.empty());
    m_noLeaders->setVisible(leaders.empty());
    m_name->setPlaceholderText(freeDeckName(fill(tr("%1 deck"), nameOf(race())), m_workspace.decks()));
}

Deck NewDeckDialog::deck() const
{
    const Format format = findFormat(m_format->currentText(), m_workspace.formats()).value_or(Format());
    const QString name = m_name->text().simplified();
    const QString setting = m_workspace.setting(defaultBasesSetting.toString());
    Deck deck = newDeck(name.isEmpty() ? m_name->placeholderText() : name, race(), m_leaders->currentCard(),
                        defaultBases(m_workspace.catalogue(), setting, format));
    deck.format = format.name;
    return deck;
}

} // namespace everzone
