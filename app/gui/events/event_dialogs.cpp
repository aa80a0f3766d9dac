#include "app/gui/events/event_dialogs.h"

#include "app/gui/export/document_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/format_rules.h"
#include "core/exchange/list_intake.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCollator>
#include <QComboBox>
#include <QDateEdit>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace everzone {
namespace {

struct EventDialogs {
    Q_DECLARE_TR_FUNCTIONS(EventDialogs)
};

class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& confirmation)
        : QDialog(parent), m_form(new QFormLayout), m_confirm(makePrimaryButton("confirm", confirmation))
    {
        setWindowTitle(title);
        setMinimumWidth(500);
        QPushButton* cancel = makeButton("cancel", EventDialogs::tr("Cancel"));
        m_confirm->setDefault(true);
        connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(m_confirm);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 18, 18, 14);
        layout->setSpacing(10);
        layout->addLayout(m_form, 1);
        layout->addLayout(buttons);
    }

    template <typename Input>
    Input* addInput(const QString& name, const QString& label, Input* input)
    {
        input->setObjectName(name);
        input->setAccessibleName(label);
        m_form->addRow(label, input);
        if (!focusWidget())
            input->setFocus();
        return input;
    }

    QLabel* addNote(const QString& text)
    {
        QLabel* note = makeParagraph(text, TextRole::Muted);
        m_form->addRow(note);
        return note;
    }

    /// The dialog can't be confirmed while it is blank.
    QLineEdit* addNeededName(const QString& name, const QString& label, const QString& text)
    {
        QLineEdit* field = addInput(name, label, new QLineEdit(text));
        field->setMaxLength(limits::nameLength);
        allow(!text.isEmpty());
        connect(field, &QLineEdit::textChanged, this,
                [this](const QString& typed) { allow(!typed.trimmed().isEmpty()); });
        return field;
    }

    void allow(bool allowed) { m_confirm->setEnabled(allowed); }

private:
    QFormLayout* m_form;
    QPushButton* m_confirm;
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

QList<Registration> askPastedLists(QWidget* parent, const Catalogue& catalogue)
{
    FormDialog dialog(parent, EventDialogs::tr("Paste codes or a list"), EventDialogs::tr("Register"));
    dialog.addNote(
        EventDialogs::tr("One deck code a line, after its player's name (“Ada Rossi: EZ1…”), or one whole list."));
    QPlainTextEdit* text = dialog.addInput("pastedText", EventDialogs::tr("Text"), new QPlainTextEdit);
    text->setTabChangesFocus(true);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QLineEdit* player = dialog.addInput("pastedPlayer", EventDialogs::tr("Player"), new QLineEdit);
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
        player->setEnabled(std::ranges::count(lists, QString(), &Registration::player) == 1);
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

QList<Registration> askShelfDeck(QWidget* parent, const Workspace& workspace)
{
    FormDialog dialog(parent, EventDialogs::tr("Register a deck from the shelf"), EventDialogs::tr("Register"));
    const QLineEdit* player = dialog.addNeededName("shelfPlayer", EventDialogs::tr("Player"), {});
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

} // namespace everzone
