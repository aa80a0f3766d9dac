#include "app/gui/lab/account_view.h"

#include "app/gui/widgets/controls.h"
#include "core/match/match_words.h"
#include "core/match/narration.h"

#include <QBoxLayout>
#include <QLabel>

namespace everzone {
namespace {

QLabel* labelOf(const NarratedLine& line)
{
    using enum NarratedLine::Kind;
    const TextRole role = line.kind == Battle   ? TextRole::Heading
                          : line.kind == Strike ? TextRole::Good
                          : line.kind == Detail ? TextRole::Muted
                                                : TextRole::Body;
    QLabel* label = makeParagraph(line.text, role);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (line.kind == Turn) {
        QFont font = label->font();
        font.setBold(true);
        label->setFont(font);
        label->setContentsMargins(0, 6, 0, 0);
    } else if (line.kind != Battle) {
        label->setContentsMargins(14, 0, 0, 0);
    }
    return label;
}

} // namespace

QWidget* makeAccountView(const Match& match, const QString& conditions)
{
    auto* view = new QWidget;
    view->setObjectName("account");
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(0, 0, 6, 0);
    QLabel* result = makeParagraph({}, TextRole::Heading);
    result->setObjectName("accountResult");
    layout->addWidget(result);
    layout->addWidget(makeParagraph(conditions, TextRole::Muted));
    if (const QString notice = ignoredTextNotice(match); !notice.isEmpty())
        layout->addWidget(makeParagraph(notice, TextRole::Warning));

    QVBoxLayout* battle = layout;
    const auto lines = narrate(match, Viewpoint::nothingHidden());
    for (const NarratedLine& line : *lines) {
        if (line.kind == NarratedLine::Kind::End) {
            result->setText(line.text);
            continue;
        }
        if (line.kind == NarratedLine::Kind::Battle) {
            QFrame* panel = makePanel();
            battle = new QVBoxLayout(panel);
            battle->setContentsMargins(14, 10, 14, 10);
            battle->setSpacing(3);
            layout->addWidget(panel);
        }
        battle->addWidget(labelOf(line));
    }
    layout->addStretch();
    return view;
}

} // namespace everzone
