#include "app/gui/packs/make_pack_dialog.h"

#include "app/gui/packs/pack_words.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_sets.h"
#include "core/cards/starter_set.h"
#include "core/decks/deck_search.h"
#include "core/decks/format_rules.h"
#include "core/exchange/packs/pack_ledger.h"
#include "core/exchange/packs/pack_writer.h"
#include "database/picture_store.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace everzone {
namespace {

QString lastVersionKey(const QString& packName)
{
    return "packs/made/" + packName;
}

void addTick(QListWidget* list, const QString& text, const QVariant& value, bool isTicked)
{
    auto* item = new QListWidgetItem(text, list);
    item->setData(Qt::UserRole, value);
    item->setSizeHint({0, list->fontMetrics().height() + 12});
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
}

QVariantList tickedIn(const QListWidget* list)
{
    QVariantList values;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            values << list->item(row)->data(Qt::UserRole);
    }
    return values;
}

QLayout* titled(const QString& title, const QString& name, QWidget* widget)
{
    widget->setObjectName(name);
    widget->setAccessibleName(title);
    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(title, TextRole::Muted));
    column->addWidget(widget);
    return column;
}

/// On a connection of the calling thread's own.
Status writePackOf(const QString& libraryPath, const QString& path, const Pack& pack, Progress& progress)
{
    const auto connection = Connection::open(libraryPath, Connection::Mode::ReadOnly);
    RETURN_IF_ERROR(connection);
    return writePack(
        path, pack, [&](const QString& key) { return loadPicture(**connection, key); }, progress);
}

} // namespace

MakePackDialog::MakePackDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      m_workspace(workspace),
      m_name(new QLineEdit),
      m_version(new QLineEdit),
      m_sets(new QListWidget),
      m_decks(new QListWidget),
      m_formats(new QListWidget),
      m_layouts(new QCheckBox(tr("Include where the values stand on the printed cards, for scanning"))),
      m_summary(makeParagraph({})),
      m_save(makePrimaryButton("savePack", tr("Save the pack…"), "save"))
{
    setWindowTitle(tr("Make a pack"));
    listLibrary();
    m_name->setMaxLength(limits::nameLength);
    m_summary->setObjectName("packContents");
    m_layouts->setObjectName("packLayouts");
    m_layouts->setChecked(true);
    auto* naming = new QHBoxLayout;
    naming->addLayout(titled(tr("The pack's name"), "packName", m_name), 5);
    naming->addLayout(titled(tr("Version"), "packVersion", m_version), 1);
    auto* lists = new QHBoxLayout;
    lists->addLayout(titled(tr("Sets"), "packSets", m_sets));
    if (m_decks->count() > 0)
        lists->addLayout(titled(tr("Decks, with their cards"), "packDecks", m_decks));
    if (m_formats->count() > 0)
        lists->addLayout(titled(tr("Formats"), "packFormats", m_formats));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_save, QDialogButtonBox::AcceptRole);

    auto* rows = new QVBoxLayout(this);
    rows->addWidget(makeParagraph(tr("A pack is one file that gives your cards, with their pictures and abilities, to "
                                     "someone else. Your copies owned, notes and own fields stay out. To correct a "
                                     "pack, make a later version with the same name.")));
    rows->addLayout(naming);
    rows->addLayout(lists, 1);
    rows->addWidget(m_layouts);
    rows->addWidget(m_summary);
    rows->addWidget(buttons);
    m_save->setDefault(true);
    m_layouts->setHidden(workspace.setting(packLayoutsSetting).isEmpty());

    for (QListWidget* list : {m_sets, m_decks, m_formats}) {
        if (!list->parent()) {
            list->setParent(this);
            list->hide();
        }
        connect(list, &QListWidget::itemChanged, this, &MakePackDialog::followTicks);
    }
    connect(m_name, &QLineEdit::textChanged, this, &MakePackDialog::proposeVersion);
    connect(m_version, &QLineEdit::textChanged, this, &MakePackDialog::checkEntries);
    connect(buttons, &QDialogButtonBox::accepted, this, &MakePackDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MakePackDialog::reject);
    followTicks();
    proposeVersion();
    resize(760, 500);
}

void MakePackDialog::listLibrary()
{
    const Catalogue& catalogue = m_workspace.catalogue();
    const bool hasOwn = hasOwnCards(catalogue);
    for (const SetProgress& entry : collectionProgress(catalogue)) {
        const QString& name = entry.set.name;
        if (entry.total.cards > 0)
            addTick(m_sets, fill("%1 (%2)", name.isEmpty() ? tr("No set") : name, entry.total.cards), name,
                    !entry.set.hidden && (!isUnofficialSet(name) || !hasOwn));
    }
    for (const Deck& deck : decksInUse(m_workspace.decks(), catalogue))
        addTick(m_decks, deck.name, deck.id, false);
    for (const Format& format : m_workspace.formats())
        addTick(m_formats, format.name, format.name, false);
}

Pack MakePackDialog::chosenPack() const
{
    PackContents contents{.layouts = m_layouts->isChecked() ? m_workspace.setting(packLayoutsSetting) : QString()};
    const QStringList sets = QVariant(tickedIn(m_sets)).toStringList();
    std::ranges::copy_if(m_workspace.catalogue().cards(), std::back_inserter(contents.cards),
                         [&](const Card* card) { return sets.contains(card->set); });
    for (const QVariant& id : tickedIn(m_decks)) {
        if (const Deck* deck = m_workspace.deck(id.toLongLong()))
            contents.decks << *deck;
    }
    for (const QVariant& name : tickedIn(m_formats))
        contents.formats << findFormat(name.toString(), m_workspace.formats()).value_or(Format());
    return assemblePack(contents, m_workspace.catalogue(), m_workspace.formats());
}

void MakePackDialog::followTicks()
{
    const Pack pack = chosenPack();
    const auto pictured = std::ranges::count_if(pack.cards, [](const Card& card) { return !card.picture.isEmpty(); });
    m_contentsText = pack.cards.isEmpty()
                         ? QString()
                         : fill(tr("Cards: %1. With a picture: %2."), pack.cards.size(), static_cast<int>(pictured));
    if (const QVariantList sets = tickedIn(m_sets); !m_name->isModified())
        m_name->setText(sets.size() == 1 ? sets.first().toString() : QString());
    checkEntries();
}

void MakePackDialog::proposeVersion()
{
    if (!m_version->isModified()) {
        const QString name = m_name->text().simplified();
        const QVersionNumber made = QVersionNumber::fromString(m_workspace.setting(lastVersionKey(name)));
        const QVersionNumber received = PackLedger(m_workspace.setting(PackLedger::settingKey)).versionOf(name);
        m_version->setText(versionAfter(std::max(made, received)).toString());
    }
    checkEntries();
}

void MakePackDialog::checkEntries()
{
    const auto version = packVersionFrom(m_version->text());
    const QString lack = m_contentsText.isEmpty()             ? tr("Tick a set or a deck.")
                         : m_name->text().trimmed().isEmpty() ? tr("Give the pack a name.")
                         : version                            ? QString()
                                                              : version.error().message;
    m_summary->setText(lack.isEmpty() ? m_contentsText : lack);
    setTextRole(m_summary, lack.isEmpty() ? TextRole::Muted : TextRole::Warning);
    m_save->setEnabled(lack.isEmpty());
}

void MakePackDialog::accept()
{
    Pack pack = chosenPack();
    pack.name = m_name->text().simplified();
    pack.version = *packVersionFrom(m_version->text());
    const QString path =
        askSaveFile(this, windowTitle(), fill("%1 v%2.ezpack", pack.name, pack.version.toString()), packFilter());
    if (path.isEmpty())
        return;
    Status written;
    runWithProgress(this, fill(tr("Writing %1"), QFileInfo(path).fileName()),
                    [&, library = m_workspace.library().path()](Progress& progress) {
                        written = writePackOf(library, path, pack, progress);
                    });
    if (!m_workspace.check(written))
        return;
    m_workspace.setSetting(lastVersionKey(pack.name), pack.version.toString());
    m_workspace.notify(
        fill(tr("Saved %1. Whoever you send it to opens it with a double click."), QFileInfo(path).fileName()));
    QDialog::accept();
}

} // namespace everzone
