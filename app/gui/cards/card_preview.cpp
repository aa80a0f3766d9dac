#include "app/gui/cards/card_preview.h"

#include "app/gui/cards/abilities/played_label.h"
#include "app/gui/cards/parts/face_view.h"
#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/collector/printed_values.h"
#include "core/cards/sentences/sentences.h"

#include <QBoxLayout>
#include <QLabel>

namespace everzone {
namespace {

/// What the face doesn't show, a line for each.
QStringList detailsOf(const Card& card)
{
    QList<FieldKey> keys{{Field::Artist}, {Field::Notes}};
    for (const QString& name : card.extra.keys())
        keys.append({Field::Extra, name});
    QStringList lines;
    for (const FieldKey& key : std::as_const(keys)) {
        if (const QString text = shownText(card, key); !text.isEmpty())
            lines << fill("%1: %2", nameOf(key), text.simplified());
    }
    return lines;
}

void showShortened(QLabel& label, const QString& text)
{
    constexpr int longestShown = 240;
    const QString line = text.simplified();
    label.setText(line.size() > longestShown ? line.left(longestShown) + u'…' : line);
    label.setToolTip(line.size() > longestShown ? text : QString());
    label.setVisible(!line.isEmpty());
}

} // namespace

CardPreview::CardPreview(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_face(new FaceView(workspace.faces())),
      m_origin(makeParagraph({}, TextRole::Muted)),
      m_details(makeParagraph({}, TextRole::Muted)),
      m_ability(makeParagraph({})),
      m_playsAs(makeParagraph({}, TextRole::Muted)),
      m_abilityNote(makeParagraph({}))
{
    setObjectName("cardPreview");
    m_origin->setObjectName("cardOrigin");
    m_details->setObjectName("cardDetails");
    m_ability->setObjectName("cardAbility");
    m_playsAs->setObjectName("cardPlaysAs");
    m_abilityNote->setObjectName("cardAbilityNote");
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(6);
    rows->addWidget(m_face);
    for (QLabel* label : {m_origin, m_details, m_ability, m_playsAs, m_abilityNote}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        // A long word must not widen the panel.
        label->setMinimumWidth(1);
        rows->addWidget(label);
    }
    rows->addStretch();
    setCard(nullptr);
}

void CardPreview::setCard(const Card* card)
{
    m_face->setCard(card);
    m_origin->setText(card ? fill("%1 · %2", card->code, labelOfSet(card->set)) : QString());
    constexpr int longestDetails = 100;
    const QStringList details = card ? detailsOf(*card) : QStringList();
    const QString inOneLine = details.join(" · ");
    QStringList lines{card ? printedNotice(*card) : QString(),
                      inOneLine.size() > longestDetails ? inOneLine.left(longestDetails) + u'…' : inOneLine};
    lines.removeAll(QString());
    m_details->setText(lines.join(u'\n'));
    m_details->setToolTip(details.join(u'\n'));
    m_details->setVisible(!lines.isEmpty());
    const QString printed = card ? card->text.shown() : QString();
    const QString sentences = card ? sentencesOf(card->abilities) : QString();
    const bool saysMore = !printed.isEmpty() && !sentences.isEmpty() && printed.simplified() != sentences;
    showShortened(*m_ability, printed.isEmpty() ? sentences : printed);
    showShortened(*m_playsAs, saysMore ? fill(tr("Plays as “%1”"), sentences) : QString());
    showPlayed(*m_abilityNote, card ? *card : Card());
    m_abilityNote->setVisible(!m_abilityNote->text().isEmpty());
}

} // namespace everzone
