#pragma once

#include "core/exchange/deck_lists/quick_add.h"

#include <QLineEdit>
#include <QPointer>

class QListWidget;

namespace everzone {

/// A box that offers cards as their name is typed. The arrow keys choose among them and Enter takes the one shown
/// as chosen; the keyboard never leaves the box.
class CardNameBox : public QLineEdit {
    Q_OBJECT

public:
    using Reader = std::function<QuickAdd(const QString& text)>;

    CardNameBox(const QString& name, const QString& placeholder, Reader reader);
    ~CardNameBox() override;

signals:
    void picked(const QString& code, int copies);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeOffers();
    void offer();
    void pick(int row);
    void hideOffers();

    Reader m_reader;
    int m_copies = 1;
    QPointer<QListWidget> m_offers; ///< A child of the window, so that it can lie over the box's neighbours.
};

} // namespace everzone
