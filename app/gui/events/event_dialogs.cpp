#include "app/gui/events/event_dialogs.h"

#include "app/gui/events/form_dialog.h"
#include "app/gui/export/document_choices.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/events/player_steps.h"
#include "core/exchange/list_intake.h"

#include <QClipboard>
#include <QCollator>
#include <QComboBox>
#include <QDateEdit>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace everzone {
namespace {

struct EventDialogs {
    Q_DECLARE_TR_FUNCTIONS(EventDialogs)
};

} // namespace

std::optional<Tournament> askTournament(QWidget* parent, const Workspace& workspace, Tournament tournament)
{
    const bool isNew = tournament.id == 0;
    FormDialog dialog(parent, isNew ? EventDialogs::tr("New event") : EventDialogs::tr("Edit event"),
                      isNew ? EventDialogs::tr("Create") : EventDialogs::tr("Save"));
    const QLineEdit* name = dialog.addNeededName("eventName", EventDialogs::tr("Name"), tournament.name);
    QDateEdit* date = dialog.addInput("eventDate", EventDialogs::tr("Date"), makeDateChoice());
    date->setDate(tournament.date);

    QList<Format> formats = QList{Format()} + workspace.formats();
    QComboBox* format = dialog.addInput("eventFormat", EventDialogs::tr("Format"), new QComboBox);
    for (const Format& each : std::as_const(formats))
        format->addItem(nameOf(each));
    if (!formats.contains(tournament.format)) {
        formats += tournament.format;
        format->addItem(fill(EventDialogs::tr("%1 (as it was when chosen)"), nameOf(tournament.format)));
    }
    format->setCurrentIndex(static_cast<int>(formats.indexOf(tournament.format)));
    QLabel* rules = dialog.addNote(summaryOf(tournament.format));
    QObject::connect(format, &QComboBox::currentIndexChanged, rules,
                     [&](int index) { rules->setText(summaryOf(formats.value(index))); });

    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    tournament.name = name->text().simplified();
    tournament.date = date->date();
    tournament.format = formats[format->currentIndex()];
    return tournament;
}

QList<Registration> askPastedLists(QWidget* parent, const Catalogue& catalogue, const QString& owner)
{
    FormDialog dialog(parent, EventDialogs::tr("Paste codes or a list"), EventDialogs::tr("Register"));
    dialog.addNote(
        EventDialogs::tr("One deck code a line, after its player's name (“Ada Rossi: EZ1…”), or one whole list."));
    QPlainTextEdit* text = dialog.addInput("pastedText", EventDialogs::tr("Text"), new QPlainTextEdit);
    text->setTabChangesFocus(true);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QLineEdit* player = dialog.addInput("pastedPlayer", EventDialogs::tr("Player"), new QLineEdit(owner));
    player->setPlaceholderText(EventDialogs::tr("For a list that has no name beside it"));
    QLabel* found = dialog.addNote({});
    found->setObjectName("pastedOutcome");

    QList<Registration> lists;
    const auto read = [&] {
        const auto pasted = listsFromText(text->toPlainText(), catalogue);
        lists = pasted ? *pasted : QList<Registration>();
        found->setText(pasted ? EventDialogs::tr("Found %n list(s).", nullptr, static_cast<int>(lists.size()))
                              : pasted.error().text());
        dialog.allow(pasted.ok());
        player->setEnabled(owner.isEmpty() && std::ranges::count(lists, QString(), &Registration::player) == 1);
    };
    if (const QString copied = QGuiApplication::clipboard()->text(); listsFromText(copied, catalogue))
        text->setPlainText(copied);
    read();
    QObject::connect(text, &QPlainTextEdit::textChanged, &dialog, read);
    dialog.resize(680, 420);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (player->isEnabled())
        std::ranges::find(lists, QString(), &Registration::player)->player = playerNameFrom(player->text());
    return lists;
}

QList<Registration> askShelfDeck(QWidget* parent, const Workspace& workspace, const QString& owner)
{
    FormDialog dialog(parent, EventDialogs::tr("Register a deck from the shelf"), EventDialogs::tr("Register"));
    const QLineEdit* player = dialog.addNeededName("shelfPlayer", EventDialogs::tr("Player"), owner);
    QComboBox* choice = dialog.addInput("shelfDeck", EventDialogs::tr("Deck"), new QComboBox);
    QList<Deck> decks = workspace.decks();
    std::ranges::sort(decks, QCollator(currentLocale()), &Deck::name);
    for (const Deck& deck : std::as_const(decks))
        choice->addItem(deck.name);
    dialog.addNote(EventDialogs::tr("The list is frozen as it is now: later changes to the deck don't reach it."));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return {frozen(player->text(), decks.value(choice->currentIndex()), workspace.catalogue())};
}

std::optional<events::Event> askNewPlayers(QWidget* parent, const events::Event& event)
{
    FormDialog dialog(parent, EventDialogs::tr("Add players"), EventDialogs::tr("Add"));
    dialog.addNote(EventDialogs::tr("One name a line; Ctrl+Enter adds them. Their lists can be attached later."));
    QPlainTextEdit* names = dialog.addInput("playerNames", EventDialogs::tr("Names"), new QPlainTextEdit);
    names->setTabChangesFocus(true);
    dialog.addOutcome();

    const auto typedNames = [&] {
        QStringList lines = names->toPlainText().split('\n');
        lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
        return lines;
    };
    const auto count = [&] {
        const int typed = static_cast<int>(typedNames().size());
        dialog.showOutcome(true, typed > 0 ? EventDialogs::tr("%n player(s)", nullptr, typed) : QString());
        dialog.allow(typed > 0);
    };
    count();
    QObject::connect(names, &QPlainTextEdit::textChanged, &dialog, count);
    while (dialog.exec() == QDialog::Accepted) {
        Result<events::Event> next = event;
        const QStringList typed = typedNames();
        runWithProgress(parent, dialog.windowTitle(), [&](Progress& progress) {
            for (auto name = typed.begin(); name != typed.end() && next && !progress.cancelled; ++name)
                next = addPlayer(*std::move(next), *name);
        });
        if (!next)
            dialog.showOutcome(false, next.error().text());
        else if (next->competition.players.size() == event.competition.players.size() + typed.size())
            return *next;
    }
    return std::nullopt;
}

} // namespace everzone
