#include "app/gui/packs/pack_dialog.h"

#include "app/gui/packs/card_comparison.h"
#include "app/gui/packs/pack_card_list.h"
#include "app/gui/packs/pack_words.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/first_start.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/pictures/picture_file.h"
#include "core/base/fill.h"
#include "core/cards/starter_set.h"
#include "database/expansion.h"
#include "database/pack_store.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace everzone {
namespace {

using Standing = PackCard::Standing;

void listChoices(QComboBox* box, Standing standing, ConflictChoice chosen)
{
    box->clear();
    if (standing == Standing::Conflict)
        box->addItem(PackDialog::tr("Keep both"), int(ConflictChoice::KeepBoth));
    box->addItem(PackDialog::tr("Keep mine"), int(ConflictChoice::Skip));
    box->addItem(PackDialog::tr("Take the pack's"), int(ConflictChoice::Replace));
    box->setCurrentIndex(box->findData(int(chosen)));
}

QComboBox* makeChoiceBox(const QString& name, const QString& accessibleName)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

PackTarget packTargetIn(Workspace& workspace)
{
    return {workspace.catalogue(), workspace.decks(), workspace.formats(), workspace.setting(PackLedger::settingKey),
            workspace.setting(packLayoutsSetting)};
}

} // namespace

void PackDialog::openFile(QWidget* parent, Workspace& workspace, QString path)
{
    if (path.isEmpty())
        path = askOpenFile(parent, tr("Open a pack"), packFilter());
    if (path.isEmpty())
        return;
    const PackTarget target = packTargetIn(workspace);
    Result<std::unique_ptr<PackReader>> reader = std::unique_ptr<PackReader>();
    std::optional<PackImport> plan;
    const auto read = [&](Progress& progress) {
        reader = openPack(path, checkStoredPicture, progress);
        if (reader)
            plan.emplace((*reader)->pack(), target);
    };
    if (!runWithProgress(parent, fill(tr("Reading %1"), QFileInfo(path).fileName()), read) ||
        !workspace.check(reader ? Status() : reader.error()))
        return;
    preview(parent, workspace, **reader, *plan);
}

void PackDialog::openExpansion(QWidget* parent, Workspace& workspace)
{
    const PackTarget target = packTargetIn(workspace);
    const Result<Pack> pack = expansionFor(target);
    if (!workspace.check(pack ? Status() : pack.error()))
        return;
    PackReader reader(*pack);
    PackImport plan(reader.pack(), target);
    preview(parent, workspace, reader, plan);
}

void PackDialog::preview(QWidget* parent, Workspace& workspace, PackReader& reader, PackImport& plan)
{
    // Here the user can be asked, so nothing of theirs is overwritten until they say so.
    plan.keepWhatIsTheUsers();
    PackDialog(parent, workspace, reader, plan).exec();
}

PackDialog::PackDialog(QWidget* parent, Workspace& workspace, PackReader& reader, PackImport& plan)
    : QDialog(parent),
      m_workspace(workspace),
      m_reader(reader),
      m_plan(plan),
      m_cards(new PackCardList(plan, this)),
      m_list(new QTreeView),
      m_comparison(new CardComparison(workspace.faces())),
      m_choice(makeChoiceBox("packCardChoice", tr("What to do with this card"))),
      m_choiceLine(new QWidget),
      m_summary(makeLabel({}, TextRole::Muted)),
      m_touchedDecks(makeParagraph({})),
      m_takesDecks(new QCheckBox),
      m_hidesStarter(new QCheckBox(tr("Hide the unofficial starter cards and their decks"))),
      m_accept(makePrimaryButton("acceptPack", tr("Add to my library"), "import"))
{
    setWindowTitle(tr("Open a pack"));
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(makeHeading());
    rows->addLayout(makeCardColumns(), 1);
    rows->addLayout(makeFoot());
    const bool holdsStarter = std::ranges::any_of(reader.pack().cards, isUnofficialSet, &Card::set);
    const bool canHide = !holdsStarter && !hidingOfStarterSet(plan.target().catalogue).isEmpty();
    m_hidesStarter->setVisible(canHide);
    m_hidesStarter->setChecked(canHide && isFirstStart(workspace));
    m_list->setCurrentIndex(m_cards->index(0, 0));
    m_list->setFocus();
    m_accept->setDefault(true);
    showOutcome();
    resize(1040, 620);
}

QLayout* PackDialog::makeHeading()
{
    const Pack& pack = m_reader.pack();
    m_summary->setObjectName("packSummary");
    auto* rows = new QVBoxLayout;
    rows->addWidget(makeParagraph(fill(tr("%1, version %2"), pack.name, pack.version.toString()), TextRole::Title));
    rows->addWidget(m_summary);
    if (m_plan.isOlderThanKnown())
        rows->addWidget(
            makeParagraph(fill(tr("You already have version %1, which is later. Its corrections would be lost."),
                               m_plan.knownVersion().toString()),
                          TextRole::Warning));
    return rows;
}

QLayout* PackDialog::makeCardColumns()
{
    m_list->setObjectName("packCards");
    m_list->setAccessibleName(tr("The pack's cards"));
    m_list->setModel(m_cards);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(PackCardList::Name, QHeaderView::Stretch);
    m_list->setColumnWidth(PackCardList::Code, 110);
    m_list->setColumnWidth(PackCardList::Outcome, 180);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PackDialog::showCurrentCard);
    connect(m_choice, &QComboBox::activated, this, [this] {
        m_plan.choose(m_list->currentIndex().row(), ConflictChoice(m_choice->currentData().toInt()));
        showOutcome();
    });

    auto* left = new QVBoxLayout;
    left->addWidget(m_list, 1);
    addChoiceForAll(left, "packConflicts",
                    tr("%Ln code(s) belong to other cards of yours:", nullptr, m_plan.countOf(Standing::Conflict)),
                    {Standing::Conflict});
    addChoiceForAll(left, "packEdited",
                    tr("%Ln card(s) that you entered or edited differ:", nullptr,
                       m_plan.countOf(Standing::Edited) + m_plan.countOf(Standing::Own)),
                    {Standing::Edited, Standing::Own});
    auto* right = new QVBoxLayout;
    right->addWidget(m_comparison, 1);
    auto* choiceRow = new QHBoxLayout(m_choiceLine);
    choiceRow->setContentsMargins({});
    choiceRow->addStretch();
    choiceRow->addWidget(makeLabel(tr("This card:")));
    choiceRow->addWidget(m_choice);
    right->addWidget(m_choiceLine);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(left, 11);
    columns->addLayout(right, 10);
    return columns;
}

void PackDialog::addChoiceForAll(QLayout* rows, const QString& name, const QString& question,
                                 const QList<Standing>& standings)
{
    const auto first =
        std::ranges::find_if(m_plan.cards(), [&](const PackCard& card) { return standings.contains(card.standing); });
    if (first == m_plan.cards().end())
        return;
    QComboBox* box = makeChoiceBox(name, question);
    listChoices(box, first->standing, first->choice);
    connect(box, &QComboBox::activated, this, [this, box, standings] {
        for (const Standing standing : standings)
            m_plan.chooseForAll(standing, ConflictChoice(box->currentData().toInt()));
        showCurrentCard();
        showOutcome();
    });
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(makeParagraph(question, TextRole::Warning), 1);
    row->addWidget(box);
    rows->addWidget(line);
}

QLayout* PackDialog::makeFoot()
{
    const QString extras = decksAndFormatsText(m_plan.preview());
    m_takesDecks->setObjectName("packTakesDecks");
    m_takesDecks->setText(withoutMnemonics(fontMetrics().elidedText(extras, Qt::ElideRight, 900)));
    m_takesDecks->setToolTip(extras);
    m_takesDecks->setChecked(true);
    m_hidesStarter->setObjectName("packHidesStarter");
    m_touchedDecks->setObjectName("packTouchedDecks");
    for (QCheckBox* box : {m_takesDecks, m_hidesStarter})
        connect(box, &QCheckBox::clicked, this, &PackDialog::showOutcome);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &PackDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &PackDialog::reject);

    auto* last = new QHBoxLayout;
    last->addWidget(m_hidesStarter);
    last->addWidget(buttons, 1);
    auto* rows = new QVBoxLayout;
    rows->addWidget(m_touchedDecks);
    rows->addWidget(m_takesDecks);
    rows->addLayout(last);
    if (extras.isEmpty())
        m_takesDecks->hide();
    return rows;
}

void PackDialog::showCurrentCard()
{
    const PackCard& card = m_plan.cards()[m_list->currentIndex().row()];
    const Card shown =
        card.standing == Standing::Conflict ? withPrivateValuesOf(*card.given, *card.stored) : card.replacement;
    // A picture that can no longer be read shows as none here, and stops the storing with its cause.
    const auto picture = m_reader.hasPicture(shown.picture) ? m_reader.picture(shown.picture) : QByteArray();
    m_comparison->showCards(card.stored, shown, picture ? QImage::fromData(*picture) : QImage());
    listChoices(m_choice, card.standing, card.choice);
    m_choiceLine->setVisible(card.standing < Standing::New);
}

void PackDialog::showOutcome()
{
    m_plan.takeDecksAndFormats(m_takesDecks->isChecked());
    const PackEdits edits = m_plan.preview();
    m_cards->followChoices();
    m_summary->setText(countsText(edits));
    m_touchedDecks->setText(touchedDecksText(m_plan.decksTouchedBy(edits)));
    m_touchedDecks->setHidden(m_touchedDecks->text().isEmpty());
    m_accept->setEnabled(!edits.cards.isEmpty() || !edits.newDecks.isEmpty() || !edits.formats.isEmpty() ||
                         edits.layouts != m_plan.target().layouts || m_hidesStarter->isChecked());
}

void PackDialog::accept()
{
    const PackEdits edits = m_plan.edits();
    Change change = changeOf(edits, m_plan.target());
    if (m_hidesStarter->isChecked())
        change.sets = hidingOfStarterSet(m_workspace.catalogue());
    const auto backup = replacesAnything(change) ? Workspace::Backup::BeforeImport : Workspace::Backup::None;
    const auto copyPictures = [&](Library& library, Progress& progress) {
        return storePictures(library, m_reader, change, progress);
    };
    if (!m_workspace.applyLarge(this, fill(tr("Open the pack %1"), m_reader.pack().name), change, backup, copyPictures))
        return;
    QDialog::accept();
    m_workspace.navigator().go({.place = Destination::Place::Cards,
                                .text = edits.cards.isEmpty() ? QString() : edits.cards.first().after->code});
    m_workspace.notify(fill(tr("“%1” is in your library. %2"), m_reader.pack().name, countsText(edits)), true);
}

} // namespace everzone
