#include "app/gui/cards/editing/card_dialog.h"

#include "app/gui/cards/abilities/ability_editor.h"
#include "app/gui/cards/editing/card_form.h"
#include "app/gui/cards/parts/face_view.h"
#include "app/gui/cards/pictures/picture_actions.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_codes.h"
#include "core/cards/card_edits.h"
#include "core/cards/collector/printed_values.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace everzone {
namespace {

bool carriesOver(Field field)
{
    return field == Field::Set || field == Field::Kind || field == Field::Race;
}

QString startingText(Field field)
{
    return field == Field::Owned ? "1" : QString();
}

} // namespace

CardDialog::CardDialog(Workspace& workspace, Purpose purpose, const Card& card, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_stored(purpose == Purpose::Edit ? std::optional(card) : std::nullopt),
      m_form(new CardForm(workspace.catalogue())),
      m_face(new FaceView(workspace.faces())),
      m_namesake(makeParagraph({}, TextRole::Warning)),
      m_printedNotice(makeParagraph({}, TextRole::Warning)),
      m_status(makeParagraph({}, TextRole::Muted)),
      m_wholePicture(new QCheckBox(nameOf(Field::WholePicture)))
{
    setObjectName("cardDialog");
    setWindowTitle(m_stored ? tr("Edit card") : tr("New card"));
    setAcceptDrops(true);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* columns = new QHBoxLayout;
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(18, 16, 18, 14);
    rows->addLayout(columns, 1);
    columns->setSpacing(18);
    columns->addWidget(scroller, 1);
    columns->addLayout(makeFaceColumn());
    rows->addLayout(makeButtons());
    resize(1020, 640);
    // Once the layout has made room for it.
    connect(m_form, &CardForm::revealed, scroller, [scroller](QWidget* part) {
        QTimer::singleShot(0, part, [scroller, part] { scroller->ensureWidgetVisible(part, 0, 0); });
    });

    connect(&m_form->abilityEditor(), &AbilityEditor::tryRequested, this, &CardDialog::tryCard);

    startFrom(card, purpose == Purpose::New);
    if (!m_stored)
        proposeCode();
    connect(m_form, &CardForm::edited, this, [this](Field field) {
        m_touched.insert(field);
        m_isCodeProposed = m_isCodeProposed && field != Field::Code;
        if (m_isCodeProposed)
            proposeCode();
        review();
    });
    review();
    m_form->focus(nameField(currentLanguage()));
}

void CardDialog::startFrom(const Card& card, bool isBlank)
{
    for (const Field field : cardFields) {
        // A location has no race, and leaves the one shown for the next unit.
        if (field != Field::Race || card.race != Race::None || card.kind == Kind::Support)
            m_form->setText(field, !isBlank || carriesOver(field) ? storedText(card, field) : startingText(field));
    }
    m_form->setOwnFields(isBlank ? QMap<QString, QString>() : card.extra);
    m_form->showFilledFields();
    m_pictureKey = m_startingPicture = isBlank ? QString() : card.picture;
    m_newPicture.clear();
    m_newImage = {};
    m_wholePicture->setChecked(!isBlank && card.wholePicture);
    m_touched.clear();
    m_startingEntry = entry();
}

QLayout* CardDialog::makeFaceColumn()
{
    constexpr int width = 290;
    const PictureActions pictures(this, m_workspace);
    QPushButton* choose = makeButton("choosePicture", tr("&Picture…"), "picture");
    QPushButton* paste = makeButton("pastePicture", tr("Paste"));
    m_removePicture = makeButton("removePicture", {}, "delete");
    m_removePicture->setAccessibleName(tr("Remove the picture"));
    m_removePicture->setToolTip(tr("Remove the picture"));
    connect(choose, &QPushButton::clicked, this, [this, pictures] { takePicture(pictures.ask()); });
    connect(paste, &QPushButton::clicked, this, [this, pictures] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData(); data && PictureActions::areIn(*data))
            takePicture(pictures.read(*data));
        else
            say(tr("Copy a picture first."), true);
    });
    connect(m_removePicture, &QPushButton::clicked, this, [this] {
        m_pictureKey.clear();
        m_newPicture.clear();
        m_newImage = {};
        review();
    });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (QPushButton* button : {choose, paste, m_removePicture}) {
        button->setAutoDefault(false);
        buttons->addWidget(button, button == m_removePicture ? 0 : 1);
    }
    m_face->setFixedWidth(width);
    m_namesake->setObjectName("namesake");
    m_printedNotice->setObjectName("printedNotice");
    m_adjustPicture = makeButton("adjustPicture", tr("Crop and turn the picture…"), "crop");
    m_adjustPicture->setAutoDefault(false);
    connect(m_adjustPicture, &QPushButton::clicked, this, &CardDialog::adjustPicture);
    m_wholePicture->setObjectName(idOf(Field::WholePicture));
    connect(m_wholePicture, &QCheckBox::clicked, this, &CardDialog::review);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(m_face);
    column->addLayout(buttons);
    column->addWidget(m_adjustPicture);
    column->addWidget(m_wholePicture);
    for (QLabel* notice : {m_namesake, m_printedNotice}) {
        notice->setFixedWidth(width);
        column->addWidget(notice);
    }
    column->addStretch();
    return column;
}

QLayout* CardDialog::makeButtons()
{
    QPushButton* close = makeButton("closeCard", m_stored ? tr("Cancel") : tr("Close"));
    QPushButton* saveAndClose =
        m_stored ? makePrimaryButton("saveCard", tr("&Save")) : makeButton("saveCard", tr("&Save and close"));
    QPushButton* main = m_stored ? saveAndClose : makePrimaryButton("saveAndNext", tr("Save and &next"));
    // Cancel says plainly that the edit isn't wanted; Close and Esc don't.
    connect(close, &QPushButton::clicked, this, [this] { m_stored ? done(Rejected) : reject(); });
    connect(saveAndClose, &QPushButton::clicked, this, [this] {
        if (save())
            accept();
    });
    m_status->setObjectName("cardStatus");
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    for (QPushButton* button : {close, saveAndClose}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    if (!m_stored) {
        row->addWidget(main);
        connect(main, &QPushButton::clicked, this, &CardDialog::startNext);
        m_status->setText(tr("Enter saves and starts the next card, from any box. Space ticks a terrain. Tab skips "
                             "the other language, and Shift+Tab goes back to it."));
    }
    main->setDefault(true);
    makeAction(this, "saveFromText", {}, {}, Qt::CTRL | Qt::Key_Return, [main] { main->click(); });
    return row;
}

void CardDialog::changeKind(const QString& kindId)
{
    m_form->setText(Field::Kind, kindId);
    m_touched.insert(cardFields.begin(), cardFields.end());
    if (const EnteredCard entered = review(); !entered.faults.isEmpty())
        m_form->focus(entered.faults.first().field);
}

void CardDialog::proposeCode()
{
    CodeProposer codes(m_workspace.catalogue());
    if (m_lastTypedCode.isEmpty()) {
        const Card card = enterCard(entry()).card;
        m_form->setText(Field::Code, card.name.isEmpty() ? QString() : codes.forCard(card));
    } else {
        m_form->setText(Field::Code, codes.after(m_lastTypedCode));
    }
    m_isCodeProposed = true;
}

void CardDialog::takePicture(const Result<QByteArray>& picture)
{
    if (!picture)
        return say(picture.error().text(), true);
    takePicture(pictureByItsShape(*picture));
}

void CardDialog::adjustPicture()
{
    Card card = enterWholeCard(m_workspace.catalogue(), entry(), m_stored ? &*m_stored : nullptr).card;
    card.picture = m_pictureKey;
    const Result<ReadyPicture> picture = PictureActions(this, m_workspace).adjusted(card, m_newPicture);
    if (!picture)
        return say(picture.error().text(), true);
    takePicture(*picture);
}

void CardDialog::takePicture(const ReadyPicture& picture)
{
    if (picture.file.isEmpty())
        return;
    m_newPicture = picture.file;
    m_wholePicture->setChecked(picture.isWhole);
    m_newImage = QImage::fromData(m_newPicture);
    m_pictureKey = pictureKey(m_newPicture);
    review();
}

CardEntry CardDialog::entry() const
{
    CardEntry entry = m_form->entry();
    entry[Field::WholePicture] = m_wholePicture->isChecked() && !m_pictureKey.isEmpty() ? "x" : "";
    return entry;
}

bool CardDialog::hasUnsavedWork() const
{
    const CardEntry typed = entry();
    const auto differs = [&](Field field) {
        // A new card is given these, and has `applies` as soon as it is a support: none is work that could be lost.
        const bool isGiven =
            carriesOver(field) || field == Field::Applies || (field == Field::Code && m_isCodeProposed);
        return (m_stored || !isGiven) && typed[field].value_or("") != m_startingEntry[field].value_or("");
    };
    return std::ranges::any_of(cardFields, differs) || differs(Field::WholePicture) ||
           typed.extra != m_startingEntry.extra || m_pictureKey != m_startingPicture ||
           !m_form->abilityEditor().fault().isEmpty();
}

void CardDialog::reject()
{
    if (!hasUnsavedWork())
        return QDialog::reject();
    QMessageBox question(QMessageBox::NoIcon, windowTitle(), tr("This card has not been saved."), {}, this);
    const auto addButton = [&](const QString& name, const QString& text, QMessageBox::ButtonRole role) {
        QPushButton* button = question.addButton(text, role);
        button->setObjectName(name);
        return button;
    };
    const QPushButton* saveIt = addButton("saveUnsaved", tr("&Save it"), QMessageBox::AcceptRole);
    const QPushButton* discard = addButton("discardUnsaved", tr("&Discard it"), QMessageBox::DestructiveRole);
    question.setDefaultButton(addButton("keepTyping", tr("&Keep typing"), QMessageBox::RejectRole));
    question.exec();
    if (question.clickedButton() == discard)
        QDialog::reject();
    else if (question.clickedButton() == saveIt && save())
        accept();
}

EnteredCard CardDialog::review()
{
    CardEntry withoutAbilities = entry();
    withoutAbilities[Field::Abilities].reset();
    m_form->abilityEditor().setCard(enterCard(withoutAbilities).card);
    EnteredCard entered = enterWholeCard(m_workspace.catalogue(), entry(), m_stored ? &*m_stored : nullptr);
    entered.card.picture = m_pictureKey;
    if (const QString fault = m_form->abilityEditor().fault(); !fault.isEmpty())
        entered.faults.append({Field::Abilities, fault});
    // The code will come with the name.
    if (m_isCodeProposed && entered.card.name.isEmpty())
        entered.faults.removeIf([](const FieldFault& fault) { return fault.field == Field::Code; });
    QList<FieldFault> shown = entered.faults;
    shown.removeIf([this](const FieldFault& fault) { return !m_touched.contains(fault.field); });
    m_form->showFaults(shown);

    Card face = entered.card;
    if (face.name.isEmpty())
        face.name.en = tr("New card");
    m_face->setCard(&face, m_newImage);
    m_removePicture->setEnabled(!m_pictureKey.isEmpty());
    m_adjustPicture->setVisible(!m_pictureKey.isEmpty());
    m_wholePicture->setVisible(!m_pictureKey.isEmpty());
    m_printedNotice->setText(printedNotice(face));
    m_printedNotice->setVisible(!face.printed.isEmpty());

    m_namesake->clear();
    const bool isNewName = !entered.card.name.isEmpty() && (!m_stored || m_stored->name != face.name);
    for (const Card* other :
         isNewName ? m_workspace.catalogue().named(face.name.shown()) : std::vector<const Card*>()) {
        if (!m_stored || other->code != m_stored->code)
            m_namesake->setText(fill(tr("The card %1 has this name too."), other->code));
    }
    m_namesake->setVisible(!m_namesake->text().isEmpty());
    return entered;
}

std::optional<Card> CardDialog::finishedCard()
{
    m_touched.insert(cardFields.begin(), cardFields.end());
    m_touched.insert(Field::Extra);
    const EnteredCard entered = review();
    if (entered.faults.isEmpty())
        return entered.card;
    m_form->focus(entered.faults.first().field);
    return std::nullopt;
}

void CardDialog::tryCard()
{
    if (const auto card = finishedCard())
        m_workspace.navigator().go({.place = Destination::Place::TryCard, .card = std::make_shared<const Card>(*card)});
}

bool CardDialog::save()
{
    const auto finished = finishedCard();
    if (!finished)
        return false;
    const Card& card = *finished;
    Change change{.cards = {{m_stored, card}}};
    if (!m_newPicture.isEmpty())
        change.pictures.insert(m_pictureKey, m_newPicture);
    if (m_stored != card &&
        !m_workspace.apply(fill(m_stored ? tr("Edit %1") : tr("Add %1"), card.name.shown()), change))
        return false;
    say(fill(tr("Saved %1 (%2). %n card(s) entered so far.", nullptr, ++m_savedCount), card.name.shown(), card.code),
        false);
    emit saved(card.code);
    return true;
}

void CardDialog::startNext()
{
    if (!save())
        return;
    const Card saved = enterCard(entry()).card;
    m_form->offerValuesOf(saved);
    startFrom(saved, true);
    m_lastTypedCode = isMadeUpCode(saved) ? QString() : saved.code;
    proposeCode();
    review();
    m_form->focus(nameField(currentLanguage()));
}

void CardDialog::say(const QString& message, bool isBad)
{
    m_status->setText(message);
    setTextRole(m_status, isBad ? TextRole::Bad : TextRole::Good);
}

void CardDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(PictureActions::areIn(*event->mimeData()));
}

void CardDialog::dropEvent(QDropEvent* event)
{
    takePicture(PictureActions(this, m_workspace).read(*event->mimeData()));
}

} // namespace everzone
