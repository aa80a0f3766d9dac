#pragma once

#include "core/cards/card.h"

#include <QListWidget>

namespace everzone {

class FaceCache;

/// A few card faces in rows, as large as fit `columns` by `rows`. It keeps its own copies of the cards.
class FaceList : public QListWidget {
    Q_OBJECT

public:
    FaceList(const QString& name, const QString& accessibleName, FaceCache& faces, int columns, int rows);

    void setCards(const std::vector<const Card*>& cards);
    /// Null if there is none.
    const Card* currentCard() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    std::vector<Card> m_cards;
    FaceCache& m_faces;
    int m_columns;
    int m_rows;
};

} // namespace everzone
