#include "app/gui/lab/suggestion_row.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/icons.h"
#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace everzone {
namespace {

struct SuggestionWords {
    Q_DECLARE_TR_FUNCTIONS(SuggestionWords)
};

/// The card that goes, an arrow, and the card that comes.
class SwapFaces : public QWidget {
public:
    SwapFaces(FaceCache& faces, Card removed, Card added)
        : m_faces(faces), m_removed(std::move(removed)), m_added(std::move(added))
    {
        setFixedSize(2 * faceWidth + arrowWidth, m_added.isLocation() ? faceWidth * 5 / 7 : faceWidth * 7 / 5);
        connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_faces.paint(painter, QRectF(0, 0, faceWidth, height()), m_removed);
        paintIcon(painter, QRectF(faceWidth + 4, 0, arrowWidth - 8, height()), "forward", colours().mutedText);
        m_faces.paint(painter, QRectF(faceWidth + arrowWidth, 0, faceWidth, height()), m_added);
    }

private:
    static constexpr int faceWidth = 104;
    static constexpr int arrowWidth = 32;

    FaceCache& m_faces;
    Card m_removed;
    Card m_added;
};

} // namespace

QWidget* makeSuggestionRow(Workspace& workspace, const lab::Suggestion& suggestion, int index,
                           const std::function<void()>& apply)
{
    const Catalogue& catalogue = workspace.catalogue();
    const QString description = lab::describeSwap(suggestion.swap, catalogue);
    const lab::Measure gain{suggestion.gain, Figure::Percent, true};
    QPushButton* button = makeButton(fill("applySwap%1", index), SuggestionWords::tr("Apply"), "check");
    button->setAccessibleDescription(description);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, apply);

    auto* words = new QVBoxLayout;
    words->addStretch();
    words->addWidget(makeParagraph(description, TextRole::Heading));
    words->addWidget(makeLabel(fill(SuggestionWords::tr("Score %1"), gain.valueText()), TextRole::Good));
    words->addWidget(makeLabel(gain.intervalText(), TextRole::Muted));
    words->addStretch();

    QFrame* row = makePanel();
    auto* layout = new QHBoxLayout(row);
    layout->setSpacing(14);
    layout->addWidget(new SwapFaces(workspace.faces(), *catalogue.find(suggestion.swap.remove),
                                    *catalogue.find(suggestion.swap.add)));
    layout->addLayout(words, 1);
    layout->addWidget(button);
    return row;
}

} // namespace everzone
