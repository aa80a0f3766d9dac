#include "app/gui/table/board/card_spread.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/face_cache.h"
#include "core/cards/sentences/sentences.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>

namespace everzone {
namespace {

constexpr QSize spreadCardSize(143, 200);

QIcon faceIcon(FaceCache& faces, const Card& card, QSize size, double pixelRatio)
{
    QPixmap face(size * pixelRatio);
    face.setDevicePixelRatio(pixelRatio);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    faces.paint(painter, {QPointF(), size}, card);
    painter.end();
    return face;
}

} // namespace

void showCardSpread(QWidget* parent, FaceCache& faces, const QString& title, const std::vector<SpreadCard>& cards,
                    const QString& note)
{
    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName("pileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);

    auto* list = new QListWidget;
    list->setObjectName("pileCards");
    list->setAccessibleName(title);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    const QSize size = cards.empty() || !cards.front().card.isLocation() ? spreadCardSize : spreadCardSize.transposed();
    dialog->resize(size == spreadCardSize ? 830 : 900, 560); // Five cards or four locations to a row.
    list->setIconSize(size);
    list->setGridSize(size + QSize(12, 32));
    for (const auto& [card, label] : cards) {
        auto* item = new QListWidgetItem(faceIcon(faces, card, size, parent->devicePixelRatioF()), label, list);
        item->setToolTip(sentencesOf(card.abilities, currentLanguage(), QStringLiteral("\n")));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    if (!note.isEmpty())
        layout->addWidget(makeParagraph(note, TextRole::Muted));
    layout->addWidget(buttons);
    dialog->open();
}

} // namespace everzone
