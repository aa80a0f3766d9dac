#pragma once

#include "core/cards/card.h"

#include <QWidget>

class QTreeWidget;

namespace everzone {

class FaceCache;

/// The library's card beside the pack's, and the values in which they differ.
class CardComparison : public QWidget {
    Q_OBJECT

public:
    explicit CardComparison(FaceCache& faces);

    /// `stored` is null for a new card. A null `givenPicture` means that the library has it, or that there is none.
    void showCards(const Card* stored, const Card& given, const QImage& givenPicture);

private:
    class Face;

    Face* m_stored;
    Face* m_given;
    QTreeWidget* m_differences;
};

} // namespace everzone
