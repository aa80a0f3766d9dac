#pragma once

#include <QWidget>

class QTimer;

namespace everzone {

class EventDesk;

/// A window for the whole hall to read: the last round's pairings by name or the standings, and the clock. It turns
/// its own pages, and follows the desk while the organiser works on. It deletes itself when closed.
class HallScreen : public QWidget {
    Q_OBJECT

public:
    HallScreen(const EventDesk& desk, QWidget* page);

    /// On a screen other than the page's, if there is one.
    void present();

signals:
    void clockKeyed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool /*next*/) override { return false; }

private:
    enum class Subject { Pairings, Standings, Clock };
    /// A name, with a figure that stands out before it and a remark after it.
    struct Line {
        QString figure;
        QString name;
        QString remark;
    };

    void follow();
    void showSubject(Subject subject);
    void turnPage(int by);
    int columnCount() const;
    int rowCount() const;
    int pageCount() const;
    QList<Line> shownLines() const;
    void paintHead(QPainter& painter, const QRectF& area) const;
    void paintClock(QPainter& painter, const QRectF& area, double textHeight, Qt::Alignment alignment) const;
    void paintLines(QPainter& painter, const QRectF& area) const;

    const EventDesk& m_desk;
    Subject m_subject = Subject::Pairings;
    QList<Line> m_lines;
    int m_page = 0;
    /// What was last followed, to tell when the hall should be shown something else.
    int m_roundCount = -1;
    bool m_wasPlaying = false;
    QTimer* m_pageTimer;
};

} // namespace everzone
