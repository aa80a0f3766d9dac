#include "app/gui/export/export_options.h"

#include "app/gui/export/document_choices.h"
#include "app/gui/export/export_words.h"
#include "app/gui/export/proxy_picker.h"
#include "app/gui/widgets/controls.h"
#include "core/base/input_limits.h"
#include "core/base/startup.h"
#include "database/library.h"
#include "database/player_settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QLabel>
#include <QLineEdit>

namespace everzone {
namespace {

const QString dateKey = "player/event-date";
const QString inkSavingKey = "export/ink-saving";
constexpr int longestUrl = 2000;

/// The input under its label, as one widget to show or hide.
QWidget* labelled(const QString& text, QWidget* input)
{
    QLabel* label = makeLabel(text, TextRole::Muted);
    label->setBuddy(input);
    input->setAccessibleName(text);
    auto* group = new QWidget;
    auto* layout = new QVBoxLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(label);
    layout->addWidget(input);
    return group;
}

} // namespace

ExportOptions::ExportOptions(Library& library)
    : m_library(library),
      m_title(makeParagraph({}, TextRole::Title)),
      m_explanation(makeParagraph({}, TextRole::Muted)),
      m_player(makeField("player", settings::playerName, limits::nameLength)),
      m_playerId(makeField("playerId", settings::playerId, limits::codeLength)),
      m_event(makeField("eventName", "player/event", limits::nameLength)),
      m_date(makeDateChoice()),
      m_baseUrl(makeField("baseUrl", "player/pictures-url", longestUrl)),
      m_language(makeLanguageChoice()),
      m_paper(makePaperChoice()),
      m_notOwned(new QCheckBox(tr("Only the cards I don't own"))),
      m_public(new QCheckBox(tr("Public version, without the leader"))),
      m_inkSaving(new QCheckBox(tr("Save ink"))),
      m_picker(new ProxyPicker)
{
    m_date->setDate(std::max(QDate::currentDate(), QDate::fromString(library.setting(dateKey), Qt::ISODate)));
    m_baseUrl->setPlaceholderText("https://");
    m_notOwned->setObjectName("notOwnedOnly");
    m_inkSaving->setObjectName("inkSaving");
    m_inkSaving->setChecked(preferences().value(inkSavingKey).toBool());
    m_public->setObjectName("publicVersion");
    m_public->setToolTip(tr("The leader is left out of the list, the deck code, the QR code and the fingerprint."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_title);
    layout->addWidget(m_explanation);
    layout->addWidget(labelled(tr("Player"), m_player));
    layout->addWidget(labelled(tr("Player ID"), m_playerId));
    layout->addWidget(labelled(tr("Event"), m_event));
    layout->addWidget(labelled(tr("Date"), m_date));
    layout->addWidget(labelled(tr("Address of the pictures (optional)"), m_baseUrl));
    auto* pair = new QHBoxLayout;
    layout->addLayout(pair);
    pair->addWidget(labelled(tr("Language"), m_language), 1);
    pair->addWidget(labelled(tr("Paper"), m_paper), 1);
    layout->addSpacing(2);
    layout->addWidget(m_inkSaving);
    layout->addWidget(m_notOwned);
    layout->addWidget(m_picker, 1);
    layout->addWidget(m_public);
    layout->addStretch();

    connect(m_date, &QDateEdit::dateChanged, this, &ExportOptions::changed);
    for (const QComboBox* choice : {m_language, m_paper})
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportOptions::changed);
    connect(m_notOwned, &QCheckBox::toggled, this, [this] { m_picker->showDeck(m_handout, proxyChoice()); });
    for (const QCheckBox* box : {m_notOwned, m_public, m_inkSaving})
        connect(box, &QCheckBox::toggled, this, &ExportOptions::changed);
    connect(m_inkSaving, &QCheckBox::toggled, this, [](bool saves) { preferences().setValue(inkSavingKey, saves); });
    connect(m_picker, &ProxyPicker::changed, this, &ExportOptions::changed);
}

void ExportOptions::setDeck(const Handout& handout)
{
    m_handout = handout;
    m_picker->showDeck(m_handout, proxyChoice());
}

ProxyChoice ExportOptions::proxyChoice() const
{
    return m_notOwned->isChecked() ? ProxyChoice::NotOwned : ProxyChoice::WholeDeck;
}

QLineEdit* ExportOptions::makeField(const QString& name, const QString& settingKey, int longest)
{
    auto* field = new QLineEdit(m_library.setting(settingKey));
    field->setObjectName(name);
    field->setMaxLength(longest);
    connect(field, &QLineEdit::textChanged, this, &ExportOptions::changed);
    m_remembered.append({settingKey, field});
    return field;
}

void ExportOptions::showFor(ExportKind kind)
{
    const Medium medium = typeOf(kind).medium;
    m_title->setText(wordsFor(kind).title);
    m_explanation->setText(wordsFor(kind).explanation);
    m_player->parentWidget()->setVisible(kind == ExportKind::Sheet || kind == ExportKind::Image);
    for (QWidget* detail : QWidgetList{m_playerId, m_event, m_date})
        detail->parentWidget()->setVisible(kind == ExportKind::Sheet);
    m_baseUrl->parentWidget()->setVisible(kind == ExportKind::Tabletop);
    m_language->parentWidget()->setVisible(kind != ExportKind::Code);
    m_paper->parentWidget()->setVisible(medium == Medium::Pages);
    for (QWidget* choice : QWidgetList{m_inkSaving, m_notOwned, m_picker})
        choice->setVisible(kind == ExportKind::Proxies);
    m_public->setVisible(kind != ExportKind::Proxies && medium != Medium::Folder);
}

void ExportOptions::fillIn(DeckExport& wanted) const
{
    wanted.language = languageChosenIn(m_language);
    wanted.paper = paperChosenIn(m_paper);
    wanted.audience = m_public->isChecked() && !m_public->isHidden() ? Audience::Public : Audience::Judge;
    wanted.details = {m_player->text().trimmed(), m_playerId->text().trimmed(), m_event->text().trimmed(),
                      m_date->date()};
    wanted.proxies = proxyChoice();
    wanted.chosenProxies = m_picker->chosen();
    wanted.proxyStyle = m_inkSaving->isChecked() ? FaceStyle::InkSaving : FaceStyle::Colour;
    wanted.baseUrl = m_baseUrl->text();
}

QList<Setting> ExportOptions::details() const
{
    QList<Setting> wanted{
        {dateKey, m_date->date() > QDate::currentDate() ? m_date->date().toString(Qt::ISODate) : QString()}};
    for (const auto& [key, field] : std::as_const(m_remembered))
        wanted.append({key, field->text().trimmed()});
    return wanted;
}

Status ExportOptions::remember()
{
    for (const auto& [key, value] : details()) {
        if (m_library.setting(key) != value)
            RETURN_IF_ERROR(m_library.setSetting(key, value));
    }
    return {};
}

} // namespace everzone
