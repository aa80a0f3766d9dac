#pragma once

#include "core/cards/sentences/sentence_completion.h"

#include <QPlainTextEdit>

#include <functional>

class QCompleter;
class QStringListModel;

namespace everzone {

/// A box for sentences that offers the next words as they are typed. As in the form's other boxes, Enter is left to the
/// dialog and Shift+Enter starts a new line.
class SentenceBox : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Gives the completions of the text before the cursor.
    using Completions = std::function<QList<SentenceCompletion>(const QString&)>;

    explicit SentenceBox(Completions completions, QWidget* parent = nullptr);

    /// Whether the list of next words is open.
    bool isOffering() const;
    void underline(const QList<Misreading>& misreadings);
    /// As one step of the box's own undo.
    void replace(qsizetype start, qsizetype length, const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void offerCompletions();
    bool takeChosenCompletion();
    void complete(int row);
    void fitLines();

    Completions m_completions;
    QList<SentenceCompletion> m_offered;
    QStringListModel* m_model;
    QCompleter* m_completer;
};

} // namespace everzone
