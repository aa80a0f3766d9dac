#include "app/gui/packs/expansion_offer.h"

#include "app/gui/packs/pack_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/starter_set.h"
#include "database/expansion.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace everzone {

ExpansionOffer::ExpansionOffer(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("expansionOffer");
    if (!isDue()) {
        hide();
        return;
    }
    QPushButton* see = makePrimaryButton("seeExpansion", tr("Take a look…"));
    QPushButton* decline = makeButton("declineExpansion", tr("No, thanks"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 14, 8);
    row->setSpacing(8);
    row->addWidget(makeIconLabel("cards", colours().accent, 22));
    row->addWidget(makeParagraph(fill(tr("%1 is an unofficial expansion: cards with abilities, and six decks to play."),
                                      expansionName.toString())),
                   1);
    row->addWidget(see);
    row->addWidget(decline);

    connect(see, &QPushButton::clicked, this, [this] {
        withdraw();
        PackDialog::openExpansion(window(), m_workspace);
    });
    connect(decline, &QPushButton::clicked, this, [this] {
        withdraw();
        m_workspace.notify(tr("If you change your mind, the expansion is in the File menu."));
    });
    workspace.onChange(Subject::Cards, this, [this] {
        if (!isHidden() && !isDue())
            hide();
    });
}

bool ExpansionOffer::isDue() const
{
    return m_workspace.setting(expansionOfferedSetting).isEmpty() &&
           PackLedger(m_workspace.setting(PackLedger::settingKey)).versionOf(expansionName.toString()).isNull();
}

void ExpansionOffer::withdraw()
{
    hide();
    m_workspace.setSetting(expansionOfferedSetting, "yes");
}

} // namespace everzone
