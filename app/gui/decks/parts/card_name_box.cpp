#include "app/gui/decks/parts/card_name_box.h"

#include "app/gui/decks/parts/card_figures.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_words.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace everzone {
namespace {

constexpr int offerHeight = 28;

/// Puts an offer's description at the right end of its line.
class OfferDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int iconRoom = 44;
        const QString figures = index.data(Qt::AccessibleDescriptionRole).toString();
        QStyleOptionViewItem line = option;
        initStyleOption(&line, index);
        line.text = line.fontMetrics.elidedText(
            line.text, Qt::ElideRight, line.rect.width() - line.fontMetrics.horizontalAdvance(figures) - iconRoom);
        line.widget->style()->drawControl(QStyle::CE_ItemViewItem, &line, painter, line.widget);
        painter->setPen(colours().mutedText);
        painter->drawText(line.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, figures);
    }
};

} // namespace

CardNameBox::CardNameBox(const QString& name, const QString& placeholder, Reader reader) : m_reader(std::move(reader))
{
    setObjectName(name);
    setAccessibleName(placeholder);
    setPlaceholderText(placeholder);
    setMaxLength(2 * limits::nameLength);
    addAction(icon("add", colours().mutedText), LeadingPosition)->setText(placeholder);
    connect(this, &QLineEdit::textChanged, this, &CardNameBox::offer);
}

CardNameBox::~CardNameBox()
{
    delete m_offers;
}

void CardNameBox::makeOffers()
{
    m_offers = new QListWidget(window());
    m_offers->setObjectName(objectName() + "-offers");
    m_offers->setAccessibleName(tr("Cards that fit"));
    m_offers->setItemDelegate(new OfferDelegate(m_offers));
    m_offers->setFocusPolicy(Qt::NoFocus);
    // A click on an offer must not take the keyboard from the box, which would close the list under the pointer.
    m_offers->setFocusProxy(this);
    m_offers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_offers->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_offers->setStyleSheet(
        fill("QListWidget { background: %1; border: 1px solid %2; border-radius: 6px; padding: 3px }",
             colours().raised.name(), colours().accent.name()));
    connect(m_offers, &QListWidget::pressed, this, [this](const QModelIndex& index) { pick(index.row()); });
}

void CardNameBox::offer()
{
    if (text().trimmed().isEmpty()) {
        hideOffers();
        return;
    }
    if (!m_offers)
        makeOffers();
    const QuickAdd wish = m_reader(text());
    m_copies = wish.copies;
    m_offers->clear();
    for (const Card* card : wish.cards) {
        const QString count = wish.copies == 1 ? QString() : fill("%1 × ", wish.copies);
        auto* item = new QListWidgetItem(icon(idOf(card->kind), colourOf(card->race)),
                                         fill("%1%2  [%3]", count, card->name.shown(), card->code), m_offers);
        item->setData(Qt::UserRole, card->code);
        item->setData(Qt::AccessibleDescriptionRole, fill(tr("%1 res. · %2"), card->resources, figuresOf(*card)));
    }
    if (wish.cards.empty())
        (new QListWidgetItem(tr("No card fits. Type part of a name."), m_offers))->setFlags(Qt::NoItemFlags);
    for (int row = 0; row < m_offers->count(); ++row)
        m_offers->item(row)->setSizeHint({0, offerHeight});
    m_offers->setCurrentRow(wish.cards.empty() ? -1 : 0);

    constexpr int leastWidth = 420;
    const QSize size(std::max(width(), leastWidth), m_offers->count() * offerHeight + 8);
    QPoint below = mapTo(window(), QPoint(0, height() + 2));
    below.setX(std::min(below.x(), window()->width() - size.width() - 4));
    const bool fitsBelow = below.y() + size.height() <= window()->height();
    m_offers->setGeometry({fitsBelow ? below : below - QPoint(0, height() + size.height() + 4), size});
    m_offers->raise();
    m_offers->show();
}

void CardNameBox::pick(int row)
{
    const QString code = row >= 0 ? m_offers->item(row)->data(Qt::UserRole).toString() : QString();
    if (code.isEmpty())
        return;
    clear();
    emit picked(code, m_copies);
}

void CardNameBox::hideOffers()
{
    if (m_offers)
        m_offers->hide();
}

bool CardNameBox::event(QEvent* event)
{
    // With nothing typed, Ctrl+Z and the like are meant for the deck.
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testFlag(Qt::ControlModifier) && !key->matches(QKeySequence::Paste))
            return true;
    }
    return QLineEdit::event(event);
}

void CardNameBox::keyPressEvent(QKeyEvent* event)
{
    const bool isOffering = m_offers && m_offers->isVisible();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isArrow = event->key() == Qt::Key_Down || event->key() == Qt::Key_Up;
    if (isEnter && isOffering) {
        pick(m_offers->currentRow());
    } else if (isArrow && isOffering) {
        const int step = event->key() == Qt::Key_Down ? 1 : m_offers->count() - 1;
        m_offers->setCurrentRow((std::max(0, m_offers->currentRow()) + step) % m_offers->count());
    } else if (isEnter || isArrow) {
        offer();
    } else if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void CardNameBox::focusOutEvent(QFocusEvent* event)
{
    hideOffers();
    QLineEdit::focusOutEvent(event);
}

void CardNameBox::hideEvent(QHideEvent* event)
{
    hideOffers();
    QLineEdit::hideEvent(event);
}

} // namespace everzone
