#include "app/gui/cards/abilities/ability_editor.h"

#include "app/gui/cards/abilities/ability_menus_dialog.h"
#include "app/gui/cards/abilities/played_label.h"
#include "app/gui/cards/abilities/sentence_box.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/cards/abilities/ability_warnings.h"
#include "core/cards/folding.h"
#include "core/cards/sentences/nearest_sentences.h"
#include "core/cards/sentences/played.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace everzone {
namespace {

constexpr int pauseMilliseconds = 600;
constexpr int mostNearestShown = 2; ///< More would push the buttons out of sight.

QString linesOf(const QList<Ability>& abilities)
{
    return sentencesOf(abilities, currentLanguage(), "\n");
}

} // namespace

AbilityEditor::AbilityEditor(QStringList knownTypes, QWidget* parent)
    : QWidget(parent),
      m_knownTypes(std::move(knownTypes)),
      m_box(new SentenceBox([this](const QString& typed) { return completionsOf(typed, m_card.kind, types()); })),
      m_note(makeParagraph({})),
      m_nearest(new QVBoxLayout),
      m_played(makeLabel({})),
      m_usePrinted(makeButton("usePrintedText", tr("Use the printed text"), "magic")),
      m_pause(new QTimer(this))
{
    m_box->setObjectName("abilitySentences");
    m_box->setAccessibleName(tr("Abilities, as sentences"));
    m_box->setPlaceholderText(tr("What the card does in a match, such as “+2 attack at sea”. Press ↓ for examples."));
    m_note->setObjectName("abilityNote");
    m_played->setObjectName("abilityPlayed");
    m_note->setMinimumWidth(1);
    setFocusProxy(m_box);
    setFocusPolicy(Qt::StrongFocus);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addWidget(m_box);
    rows->addWidget(m_note);
    rows->addLayout(m_nearest);
    rows->addLayout(makeButtons());
    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseMilliseconds);
    connect(m_pause, &QTimer::timeout, this, [this] { m_box->isOffering() ? m_pause->start() : explain(); });
    connect(m_box, &QPlainTextEdit::textChanged, this, [this] {
        read();
        emit edited();
    });
    read();
}

QLayout* AbilityEditor::makeButtons()
{
    QPushButton* menus = makeButton("abilityFromMenus", tr("Add from menus…"), "list");
    QPushButton* tryIt = makeButton("tryCard", tr("Try it"), "play");
    tryIt->setToolTip(tr("Open a table with this card in hand. Nothing that you typed is lost."));
    connect(m_usePrinted, &QPushButton::clicked, this, [this] { append(offeredByPrintedText()); });
    connect(tryIt, &QPushButton::clicked, this, &AbilityEditor::tryRequested);
    connect(menus, &QPushButton::clicked, this, [this] {
        if (AbilityMenusDialog dialog(m_card.kind, types(), this); dialog.exec() == QDialog::Accepted)
            append({dialog.ability()});
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_played, 1);
    for (QPushButton* button : {m_usePrinted, menus, tryIt}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return row;
}

QString AbilityEditor::text() const
{
    return sentencesOf(understood());
}

QString AbilityEditor::fault() const
{
    return firstMisread() ? firstMisread()->misreading->message : QString();
}

void AbilityEditor::setText(const QString& text)
{
    const auto abilities = abilitiesFromSentences(text);
    m_box->setPlainText(abilities ? linesOf(*abilities) : text);
}

void AbilityEditor::setCard(const Card& card)
{
    if (card.kind == m_card.kind && card.text == m_card.text && card.types == m_card.types)
        return;
    m_card = card;
    read();
}

QStringList AbilityEditor::types() const
{
    QStringList types = m_knownTypes + m_card.types;
    types.removeDuplicates();
    return types;
}

QList<Ability> AbilityEditor::understood() const
{
    QList<Ability> abilities;
    for (const ReadSentence& sentence : m_sentences)
        abilities << sentence.abilities;
    return abilities;
}

const ReadSentence* AbilityEditor::firstMisread() const
{
    const auto found =
        std::ranges::find_if(m_sentences, [](const ReadSentence& one) { return one.misreading.has_value(); });
    return found == m_sentences.end() ? nullptr : &*found;
}

QList<Ability> AbilityEditor::offeredByPrintedText() const
{
    Card card = m_card;
    card.abilities = understood();
    return abilitiesStillToTake(card, types());
}

void AbilityEditor::read()
{
    m_sentences = readSentences(m_box->toPlainText(), m_card.kind, types());
    const QList<Ability> offered = offeredByPrintedText();
    m_usePrinted->setVisible(!offered.isEmpty());
    m_usePrinted->setToolTip(linesOf(offered));
    Card card = m_card;
    card.abilities = understood();
    showPlayed(*m_played, card, true);
    m_box->underline({});
    // They stand for places in the text as it was.
    while (QLayoutItem* item = m_nearest->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    if (firstMisread()) {
        m_note->setText(m_note->text().isEmpty() ? QString() : "…");
        m_pause->start();
    } else {
        m_pause->stop();
        explain();
    }
}

void AbilityEditor::explain()
{
    QList<Misreading> misreadings;
    QStringList warnings;
    for (const ReadSentence& sentence : std::as_const(m_sentences)) {
        if (sentence.misreading)
            misreadings << *sentence.misreading;
        for (const Ability& ability : sentence.abilities) {
            if (const QStringList reasons = warningsOf(ability, m_card.kind); !reasons.isEmpty())
                warnings << fill(tr("“%1” can never act. %2"), sentenceOf(ability).chopped(1), reasons.join(u' '));
        }
    }
    m_box->underline(misreadings);
    if (const ReadSentence* misread = firstMisread()) {
        m_note->setText(misread->misreading->message + u' ' + tr("The nearest that can be read:"));
        offerNearest(*misread);
    } else if (!warnings.isEmpty()) {
        m_note->setText(warnings.join(u'\n'));
    } else {
        m_note->setText(fold(text()) == fold(m_box->toPlainText()) ? QString()
                                                                   : fill(tr("Understood as “%1”"), text()));
    }
    setTextRole(m_note, !misreadings.isEmpty() ? TextRole::Bad
                        : !warnings.isEmpty()  ? TextRole::Warning
                                               : TextRole::Muted);
    m_note->setVisible(!m_note->text().isEmpty());
}

void AbilityEditor::offerNearest(const ReadSentence& sentence)
{
    const QString typed = m_box->toPlainText();
    const qsizetype start = sentence.start;
    const qsizetype length = sentence.length + (typed.mid(start + sentence.length).startsWith(u'.') ? 1 : 0);
    for (const QString& nearest : nearestSentences(typed, sentence, m_card.kind, types()).mid(0, mostNearestShown)) {
        const QString shown = fontMetrics().elidedText(nearest, Qt::ElideRight, m_box->width() - 60);
        QPushButton* button = makeButton("nearestSentence", withoutMnemonics(shown));
        button->setAutoDefault(false);
        button->setToolTip(shown == nearest ? QString() : nearest);
        connect(button, &QPushButton::clicked, this, [=, this] {
            m_box->setFocus();
            m_box->replace(start, length, nearest);
        });
        m_nearest->addWidget(button, 0, Qt::AlignLeft);
    }
}

void AbilityEditor::append(const QList<Ability>& abilities)
{
    const QString typed = m_box->toPlainText();
    m_box->setFocus();
    m_box->replace(typed.size(), 0, (typed.isEmpty() || typed.endsWith(u'\n') ? "" : "\n") + linesOf(abilities));
}

} // namespace everzone
