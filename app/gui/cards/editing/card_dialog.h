#pragma once

#include "core/base/result.h"
#include "core/cards/card_entry.h"

#include <QDialog>
#include <QImage>

#include <set>

class QCheckBox;
class QLabel;
class QPushButton;

namespace everzone {

class CardForm;
class FaceView;
class Workspace;
struct ReadyPicture;

/// The card form beside its live face. Each saved card is one undo step. For new cards Enter saves and starts the next
/// one, which keeps the set, the kind and the race, and counts on from a code that was typed.
class CardDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { New, Duplicate, Edit };

    /// A new card takes only the set, the kind and the race of `card`.
    CardDialog(Workspace& workspace, Purpose purpose, const Card& card, QWidget* parent = nullptr);

    /// Starts the form at another kind than the card's, with what that needs pointed out.
    void changeKind(const QString& kindId);

    /// Asks first if that would lose what was typed.
    void reject() override;

signals:
    void saved(const QString& code);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeFaceColumn();
    QLayout* makeButtons();
    void proposeCode();
    void takePicture(const Result<QByteArray>& picture);
    void takePicture(const ReadyPicture& picture);
    void adjustPicture();
    void startFrom(const Card& card, bool isBlank);
    CardEntry entry() const;
    bool hasUnsavedWork() const;
    EnteredCard review();
    /// Points out the first fault instead, if there is one.
    std::optional<Card> finishedCard();
    void tryCard();
    bool save();
    void startNext();
    void say(const QString& message, bool isBad);

    Workspace& m_workspace;
    std::optional<Card> m_stored;
    CardForm* m_form;
    FaceView* m_face;
    QLabel* m_namesake;
    QLabel* m_printedNotice;
    QLabel* m_status;
    QCheckBox* m_wholePicture;
    QPushButton* m_removePicture = nullptr;
    QPushButton* m_adjustPicture = nullptr;
    std::set<Field> m_touched; ///< Only their faults are shown, until a save is tried.
    bool m_isCodeProposed = false;
    QString m_lastTypedCode; ///< The next one counts on from it. With none, a code is made from the name.
    CardEntry m_startingEntry;
    QString m_startingPicture;
    QString m_pictureKey;
    QByteArray m_newPicture;
    QImage m_newImage;
    int m_savedCount = 0;
};

} // namespace everzone
