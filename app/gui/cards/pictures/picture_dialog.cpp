#include "app/gui/cards/pictures/picture_dialog.h"

#include "app/gui/cards/parts/face_view.h"
#include "app/gui/cards/pictures/crop_view.h"
#include "app/gui/widgets/controls.h"
#include "app/render/pictures/picture_edit.h"
#include "app/render/pictures/picture_file.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace everzone {
namespace {

/// Enough for the dialog, and quick to turn and crop at each move of the mouse.
constexpr int shownEdge = 1040;

class PictureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(QWidget* parent, FaceCache& faces, Card card, const QImage& picture)
        : QDialog(parent),
          m_card(std::move(card)),
          m_shown(fittedPicture(picture, shownEdge)),
          m_crop(new CropView),
          m_face(new FaceView(faces)),
          m_art(new QRadioButton(tr("The card's &art"))),
          m_whole(new QRadioButton(tr("The &whole card")))
    {
        setObjectName("pictureDialog");
        setWindowTitle(m_card.name.isEmpty() ? tr("Picture") : fill(tr("The picture of %1"), m_card.name.shown()));
        m_art->setObjectName("asArt");
        m_whole->setObjectName("asWholeCard");
        layOut();
        (m_card.wholePicture ? m_whole : m_art)->setChecked(true);
        connect(m_whole, &QRadioButton::toggled, this, [this] { showFace(); });
        connect(m_crop, &CropView::keptChanged, this, [this](const QRectF& kept) {
            m_edit.kept = kept;
            showFace();
        });
        showEdit();
        m_crop->setFocus();
    }

    const PictureEdit& edit() const { return m_edit; }
    bool isWhole() const { return m_whole->isChecked(); }

private:
    void layOut()
    {
        auto* side = new QVBoxLayout;
        m_face->setFixedSize(260, 364);
        side->addWidget(m_face);
        side->addSpacing(8);
        side->addWidget(makeLabel(tr("The picture is"), TextRole::Muted));
        side->addWidget(m_art);
        side->addWidget(m_whole);
        side->addStretch();
        auto* work = new QVBoxLayout;
        work->addWidget(m_crop, 1);
        work->addWidget(makeParagraph(tr("Drag the frame around the part to keep. The arrow keys move it, and with "
                                         "Shift they resize it."),
                                      TextRole::Muted));
        auto* columns = new QHBoxLayout;
        columns->setSpacing(20);
        columns->addLayout(work, 1);
        columns->addLayout(side);

        auto* buttons = new QHBoxLayout;
        const auto add = [&](QPushButton* button, const std::function<void()>& clicked) {
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, clicked);
            buttons->addWidget(button);
            return button;
        };
        add(makeButton("turnLeft", tr("Turn &left"), "undo"), [this] { turn(false); });
        add(makeButton("turnRight", tr("Turn &right"), "redo"), [this] { turn(true); });
        add(makeButton("resetPicture", tr("Start again")), [this] {
            m_edit = {};
            showEdit();
        });
        buttons->addStretch();
        add(makeButton("cancelPicture", tr("Cancel")), [this] { reject(); });
        add(makePrimaryButton("usePicture", tr("Use the picture")), [this] { accept(); })->setDefault(true);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(16, 16, 16, 14);
        layout->setSpacing(10);
        layout->addLayout(columns, 1);
        layout->addLayout(buttons);
        resize(960, 620);
    }

    void turn(bool clockwise)
    {
        m_edit.turn(clockwise);
        showEdit();
    }

    void showEdit()
    {
        m_crop->setPicture(edited(m_shown, {m_edit.quarterTurns}), m_edit.kept);
        showFace();
    }

    void showFace()
    {
        m_card.wholePicture = isWhole();
        m_face->setCard(&m_card, edited(m_shown, m_edit));
    }

    Card m_card;
    QImage m_shown;
    PictureEdit m_edit;
    CropView* m_crop;
    FaceView* m_face;
    QRadioButton* m_art;
    QRadioButton* m_whole;
};

} // namespace

std::optional<AdjustedPicture> askToAdjustPicture(QWidget* parent, FaceCache& faces, const Card& card,
                                                  const QImage& picture)
{
    PictureDialog dialog(parent, faces, card, picture);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return AdjustedPicture{dialog.edit() == PictureEdit() ? picture : edited(picture, dialog.edit()), dialog.isWhole()};
}

} // namespace everzone
