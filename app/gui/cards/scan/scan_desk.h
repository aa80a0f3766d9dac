#pragma once

#include "app/gui/workspace/background.h"
#include "app/scan/review/session.h"

namespace everzone {

class Workspace;

/// What the steps of a scan share: the session, the library's layouts, and cards read on another thread.
class ScanDesk : public QObject {
    Q_OBJECT

public:
    explicit ScanDesk(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    scan::Session& session() { return m_session; }
    /// After a change to the session: shows the outcome if it is an error, saves, and tells the steps.
    void commit(const Status& outcome = {});
    QImage pictureOf(int card);

    const scan::Layouts& layouts() const { return m_layouts; }
    void setLayout(Kind kind, const scan::Layout& layout);

    /// Nothing until it has been read, which cardRead() announces. The cards after it are read ahead.
    std::optional<scan::Reading> readingOf(int card, const scan::Layout& layout, int cardsAhead = 0);

signals:
    void changed();
    void cardRead();
    void failed(const QString& message);

private:
    struct Reader;
    struct Request {
        QString path;
        scan::Layout layout;
        Language printedIn = Language::Italian;

        bool operator==(const Request&) const = default;
    };

    void readNext();

    Workspace& m_workspace;
    scan::Session m_session;
    scan::Layouts m_layouts;
    std::shared_ptr<Reader> m_reader;
    QList<Request> m_wanted;
    QList<std::pair<Request, scan::Reading>> m_readings;
    BackgroundJob m_job;
};

} // namespace everzone
