#include "app/gui/cards/pictures/pairing_dialog.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/theme.h"
#include "app/render/pictures/picture_file.h"
#include "core/base/fill.h"
#include "core/decks/name_finder.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace everzone {
namespace {

constexpr int mostOffered = 300;
constexpr int previewEdge = 380;

class PairingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PairingDialog)

public:
    PairingDialog(QWidget* parent, const Catalogue& catalogue, const QList<UnpairedPicture>& files)
        : QDialog(parent),
          m_finder(catalogue),
          m_files(files),
          m_paired(files.size()),
          m_fileList(new QListWidget),
          m_preview(makeParagraph({}, TextRole::Muted)),
          m_search(new QLineEdit),
          m_cardList(new QListWidget),
          m_pair(makeButton("pairPicture", tr("Pair"), "check")),
          m_acceptAll(makeButton("acceptSuggestions", {}, "magic")),
          m_done(makePrimaryButton("usePairs", {}))
    {
        setObjectName("pairingDialog");
        setWindowTitle(tr("Pair pictures with cards"));
        layOut();
        for (int row = 0; row < m_files.size(); ++row)
            m_fileList->addItem(QString());
        connect(m_fileList, &QListWidget::currentRowChanged, this, [this] { showFile(); });
        connect(m_search, &QLineEdit::textChanged, this, [this] { offerCards(); });
        connect(m_cardList, &QListWidget::currentRowChanged, this, [this](int row) { m_pair->setEnabled(row >= 0); });
        connect(m_cardList, &QListWidget::itemDoubleClicked, m_pair, &QPushButton::click);
        connect(m_pair, &QPushButton::clicked, this, [this] { pairAndGoOn(m_offered[m_cardList->currentRow()]); });
        connect(m_acceptAll, &QPushButton::clicked, this, [this] { acceptSuggestions(); });
        connect(m_done, &QPushButton::clicked, this, &QDialog::accept);
        showPairs();
        m_fileList->setCurrentRow(0);
        m_search->setFocus();
    }

    PicturePairs pairs() const
    {
        PicturePairs made;
        for (int row = 0; row < m_files.size(); ++row) {
            if (m_paired[row])
                made.append({m_files[row].path, m_paired[row]});
        }
        return made;
    }

    /// An evening's pairing must not go with one press of Esc.
    void reject() override
    {
        const auto answer =
            pairs().isEmpty()
                ? QMessageBox::No
                : QMessageBox::question(this, windowTitle(), tr("Use the pictures paired so far?"),
                                        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::Yes);
        if (answer != QMessageBox::Cancel)
            done(answer == QMessageBox::Yes ? Accepted : Rejected);
    }

protected:
    /// The search box leaves these keys to its parent.
    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && m_search->hasFocus()) {
            const int row = m_cardList->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
            m_cardList->setCurrentRow(std::min(std::max(row, 0), m_cardList->count() - 1));
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void layOut()
    {
        m_fileList->setObjectName("unpairedFiles");
        m_fileList->setAccessibleName(tr("Pictures"));
        m_cardList->setObjectName("offeredCards");
        m_cardList->setAccessibleName(tr("Cards"));
        for (QListWidget* list : {m_fileList, m_cardList}) {
            list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            list->setSpacing(4);
        }
        m_preview->setObjectName("pairingPreview");
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setFixedWidth(previewEdge);
        m_search->setObjectName("pairingSearch");
        m_search->setPlaceholderText(tr("The card's name or code"));
        m_search->setAccessibleName(m_search->placeholderText());
        QPushButton* skip = makeButton("skipPicture", tr("&Leave out"));
        QPushButton* cancel = makeButton("cancelPairs", tr("Cancel"));
        connect(skip, &QPushButton::clicked, this, [this] { pairAndGoOn(nullptr); });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        for (QPushButton* button : {skip, cancel, m_acceptAll, m_done})
            button->setAutoDefault(false);
        m_done->setDefault(false);
        m_pair->setDefault(true);

        auto* choices = new QHBoxLayout;
        choices->addWidget(m_pair, 1);
        choices->addWidget(skip, 1);
        auto* cards = new QVBoxLayout;
        cards->addWidget(m_search);
        cards->addWidget(m_cardList);
        cards->addLayout(choices);
        auto* columns = new QHBoxLayout;
        columns->setSpacing(16);
        columns->addWidget(m_fileList, 1);
        columns->addWidget(m_preview);
        columns->addLayout(cards, 1);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_acceptAll);
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(m_done);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(16, 16, 16, 14);
        layout->setSpacing(10);
        layout->addWidget(makeParagraph(tr("Which card is this? Type part of its name, and press Enter to pair it and "
                                           "see the next picture."),
                                        TextRole::Muted));
        layout->addLayout(columns, 1);
        layout->addLayout(buttons);
        resize(1080, 600);
    }

    /// For a file that is not paired yet, and a card that is not taken.
    const Card* openSuggestion(int row) const
    {
        const Card* card = m_files[row].likely;
        return m_paired[row] || m_paired.contains(card) ? nullptr : card;
    }

    void showPairs()
    {
        int suggestions = 0;
        for (int row = 0; row < m_files.size(); ++row) {
            const Card* suggested = openSuggestion(row);
            suggestions += suggested ? 1 : 0;
            const QString state = m_paired[row] ? m_paired[row]->name.shown()
                                  : suggested   ? fill(tr("Perhaps %1"), suggested->name.shown())
                                                : tr("No card");
            m_fileList->item(row)->setText(QFileInfo(m_files[row].path).fileName() + QChar::LineSeparator + state);
            m_fileList->item(row)->setIcon(icon(m_paired[row] ? "check" : suggested ? "hint" : "picture"));
        }
        m_acceptAll->setText(tr("Accept %n suggestion(s)", nullptr, suggestions));
        m_acceptAll->setVisible(suggestions > 0);
        m_done->setText(tr("Use %n picture(s)", nullptr, int(pairs().size())));
        m_done->setEnabled(!pairs().isEmpty());
    }

    void showFile()
    {
        const double ratio = devicePixelRatio();
        m_preview->clear();
        m_reading.start([path = m_files[m_fileList->currentRow()].path,
                         ratio](Progress&) { return readPictureFile(path, qRound(previewEdge * ratio)); },
                        [this, ratio](Result<QImage> picture) {
                            if (!picture)
                                return m_preview->setText(picture.error().message);
                            picture->setDevicePixelRatio(ratio);
                            m_preview->setPixmap(QPixmap::fromImage(*picture));
                        });
        m_search->clear();
        offerCards();
    }

    /// With nothing typed: the file's own card or suggestion, then the cards that still lack a picture.
    void offerCards()
    {
        const int row = m_fileList->currentRow();
        const Card* own = m_paired[row] ? m_paired[row] : openSuggestion(row);
        const bool isSearching = !m_search->text().trimmed().isEmpty();
        const auto isShown = [this](const Card& card) { return !m_finder.catalogue().isHidden(card); };
        m_offered = m_finder.containing(m_search->text(), mostOffered, isShown);
        if (!isSearching && own)
            m_offered.push_back(own);
        for (const Card* card : m_finder.catalogue().cards()) {
            if (isSearching || m_offered.size() >= mostOffered)
                break;
            if (card != own && card->picture.isEmpty() && isShown(*card) && !m_paired.contains(card))
                m_offered.push_back(card);
        }
        m_cardList->clear();
        for (const Card* card : m_offered) {
            const bool hasOne = !card->picture.isEmpty() || (card != own && m_paired.contains(card));
            m_cardList->addItem(
                fill(hasOne ? tr("%1 · %2 · has a picture") : "%1 · %2", card->name.shown(), card->code));
        }
        m_cardList->setCurrentRow(isSearching || own ? 0 : -1);
        m_pair->setEnabled(m_cardList->currentRow() >= 0);
    }

    void pairAndGoOn(const Card* card)
    {
        const int row = m_fileList->currentRow();
        std::ranges::replace(m_paired, card, nullptr);
        m_paired[row] = card;
        if (!card)
            m_files[row].likely = nullptr;
        showPairs();
        goTo(int(m_paired.indexOf(nullptr, row + 1)));
    }

    void acceptSuggestions()
    {
        for (int row = 0; row < m_files.size(); ++row) {
            if (const Card* card = openSuggestion(row))
                m_paired[row] = card;
        }
        showPairs();
        goTo(int(m_paired.indexOf(nullptr)));
    }

    /// After the last file, Enter ends the job.
    void goTo(int row)
    {
        if (row >= 0)
            m_fileList->setCurrentRow(row);
        m_search->clear();
        offerCards();
        m_done->setAutoDefault(true);
        (row < 0 && m_done->isEnabled() ? static_cast<QWidget*>(m_done) : m_search)->setFocus();
    }

    NameFinder m_finder;
    QList<UnpairedPicture> m_files;
    QList<const Card*> m_paired; ///< By file.
    std::vector<const Card*> m_offered;
    BackgroundJob m_reading;
    QListWidget* m_fileList;
    QLabel* m_preview;
    QLineEdit* m_search;
    QListWidget* m_cardList;
    QPushButton* m_pair;
    QPushButton* m_acceptAll;
    QPushButton* m_done;
};

} // namespace

PicturePairs askToPairPictures(QWidget* parent, const Catalogue& catalogue, const QList<UnpairedPicture>& files)
{
    PairingDialog dialog(parent, catalogue, files);
    return dialog.exec() == QDialog::Accepted ? dialog.pairs() : PicturePairs();
}

} // namespace everzone
