#pragma once

#include "core/cards/card.h"
#include "core/cards/sentences/sentences.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QTimer;

namespace everzone {

class SentenceBox;

/// A card's abilities as sentences: typed, put together from menus, or taken from the printed text. Under them it says
/// what was understood, or what wasn't.
class AbilityEditor : public QWidget {
    Q_OBJECT

public:
    explicit AbilityEditor(QStringList knownTypes, QWidget* parent = nullptr);

    /// What is understood, in the product's own words.
    QString text() const;
    /// Why the rest is not; empty if all is.
    QString fault() const;
    void setText(const QString& text);
    /// The rest of the card, whose kind, types and printed text bear on the abilities.
    void setCard(const Card& card);

signals:
    void edited();
    void tryRequested();

private:
    QLayout* makeButtons();
    QStringList types() const;
    QList<Ability> understood() const;
    const ReadSentence* firstMisread() const;
    QList<Ability> offeredByPrintedText() const;
    void read();
    void explain();
    void offerNearest(const ReadSentence& sentence);
    void append(const QList<Ability>& abilities);

    QStringList m_knownTypes;
    Card m_card;
    QList<ReadSentence> m_sentences;
    SentenceBox* m_box;
    QLabel* m_note;
    QBoxLayout* m_nearest;
    QLabel* m_played;
    QPushButton* m_usePrinted;
    QTimer* m_pause; ///< A sentence that is still being typed isn't called wrong.
};

} // namespace everzone
