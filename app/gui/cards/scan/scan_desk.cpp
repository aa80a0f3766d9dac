#include "app/gui/cards/scan/scan_desk.h"

#include "app/gui/workspace/workspace.h"
#include "app/render/pictures/picture_file.h"

namespace everzone {

/// One job at a time uses it, and the last may outlive the desk.
struct ScanDesk::Reader {
    scan::Ocr ocr;
};

ScanDesk::ScanDesk(Workspace& workspace)
    : m_workspace(workspace),
      m_session(workspace.library().path()),
      m_layouts(scan::layoutsFromText(workspace.setting(scan::layoutsSetting))),
      m_reader(std::make_shared<Reader>())
{
}

void ScanDesk::commit(const Status& outcome)
{
    if (const Status status = outcome ? m_session.save() : outcome; !status)
        emit failed(status.error().text());
    emit changed();
}

QImage ScanDesk::pictureOf(int card)
{
    const Result<QImage> picture = readPictureFile(m_session.picturePath(card));
    if (!picture)
        emit failed(picture.error().text());
    return picture ? *picture : QImage();
}

void ScanDesk::setLayout(Kind kind, const scan::Layout& layout)
{
    if (layout.isEmpty())
        m_layouts.remove(kind);
    else
        m_layouts[kind] = layout;
    m_workspace.setSetting(scan::layoutsSetting, scan::layoutsToText(m_layouts));
}

std::optional<scan::Reading> ScanDesk::readingOf(int card, const scan::Layout& layout, int cardsAhead)
{
    if (layout.isEmpty())
        return scan::Reading();
    std::optional<scan::Reading> reading;
    QList<Request> wanted;
    for (int step = 0, next = card; step <= cardsAhead && next >= 0; ++step, next = m_session.nextWaiting(next + 1)) {
        const Request request{m_session.picturePath(next), layout, m_session.printedIn};
        const auto known = std::ranges::find(m_readings, request, &std::pair<Request, scan::Reading>::first);
        if (known == m_readings.end())
            wanted << request;
        else if (step == 0)
            reading = known->second;
    }
    // The latest wishes come first, and old ones are forgotten.
    m_wanted.removeIf([&](const Request& request) { return wanted.contains(request); });
    m_wanted = (wanted + m_wanted).mid(0, scan::allZones.size());
    readNext();
    return reading;
}

void ScanDesk::readNext()
{
    if (m_job.isRunning() || m_wanted.isEmpty())
        return;
    const Request request = m_wanted.first();
    const auto read = [request, reader = m_reader](Progress&) -> Result<scan::Reading> {
        RETURN_IF_ERROR(reader->ocr.check());
        const Result<QImage> picture = readPictureFile(request.path);
        // A card that was cut anew meanwhile has lost this picture.
        return picture ? scan::readCard(reader->ocr, *picture, request.layout, request.printedIn) : scan::Reading();
    };
    m_job.start(read, [this, request](const Result<scan::Reading>& reading) {
        constexpr qsizetype remembered = 200;
        m_wanted.removeAll(request);
        m_readings.prepend({request, reading ? *reading : scan::Reading()});
        m_readings.resize(std::min(m_readings.size(), remembered));
        if (!reading)
            emit failed(reading.error().text());
        emit cardRead();
        readNext();
    });
}

} // namespace everzone
