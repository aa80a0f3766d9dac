#include "app/scan/scanner.h"

#include "app/scan/finding/card_finder.h"
#include "app/scan/reading/upright.h"
#include "core/base/files.h"
#include "core/base/task.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QScopeGuard>
#include <QTransform>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace everzone::scan {
namespace {

struct Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)
};

/// Each holds a whole photo and its own Tesseract, so more would cost more memory than they save time.
constexpr int threads = 2;

/// Threads share the cards of a page, and open another page only when none is left.
class Batch {
public:
    Batch(const QList<Page>& pages, const ScanOptions& options, Progress& progress)
        : m_options(options), m_progress(progress), m_cardsLeft(pages.size(), -1)
    {
        for (const Page& page : pages)
            m_pages.push_back({page});
        progress.total = pages.size();
    }

    void work()
    {
        Ocr ocr;
        std::unique_lock lock(m_mutex);
        while (!m_progress.cancelled) {
            if (!m_waiting.empty())
                cutNext(ocr, lock);
            else if (m_opened < m_pages.size())
                openNext(lock);
            else if (m_searching > 0)
                m_searched.wait(lock);
            else
                break;
        }
    }

    QList<ScannedPage> finishedPages() const
    {
        QList<ScannedPage> pages;
        for (size_t page = 0; page < m_pages.size() && m_cardsLeft[page] == 0; ++page)
            pages << m_pages[page];
        return pages;
    }

private:
    struct WaitingCard {
        size_t page;
        qsizetype card;
        QImage photo;
        Quad corners;
    };

    template <typename Work>
    static Status unlocked(std::unique_lock<std::mutex>& lock, const Work& work)
    {
        lock.unlock();
        const auto relock = qScopeGuard([&] { lock.lock(); });
        try {
            return work();
        } catch (const std::bad_alloc&) {
            return outOfMemoryError();
        }
    }

    void openNext(std::unique_lock<std::mutex>& lock)
    {
        const size_t page = m_opened++;
        ++m_searching;
        QImage photo;
        QList<Quad> cards;
        const Status status = unlocked(lock, [&]() -> Status {
            RETURN_IF_ERROR(assign(photo, readPage(m_pages[page].page)));
            cards = findCards(photo);
            return {};
        });
        m_pages[page].cards.resize(cards.size());
        for (qsizetype card = 0; card < cards.size(); ++card)
            m_waiting.push_back({page, card, photo, cards[card]});
        note(page, status, cards.size());
        --m_searching;
        m_searched.notify_all();
    }

    void cutNext(Ocr& ocr, std::unique_lock<std::mutex>& lock)
    {
        const WaitingCard job = std::move(m_waiting.front());
        m_waiting.pop_front();
        FoundCard found;
        const Status status = unlocked(lock, [&]() -> Status {
            QImage cut = cutOut(job.photo, job.corners);
            const int quarters = quartersToUpright(ocr, cut);
            cut = cut.transformed(QTransform().rotate(90 * quarters));
            found.corners = turned(job.corners, quarters);
            if (!m_options.layout.isEmpty())
                found.reading = readCard(ocr, cut, m_options.layout, m_options.printedIn);
            if (m_options.keep)
                return m_options.keep(qsizetype(job.page), job.card, jpegOf(cut));
            found.picture = jpegOf(cut);
            return {};
        });
        m_pages[job.page].cards[job.card] = std::move(found);
        note(job.page, status, m_cardsLeft[job.page] - 1);
    }

    void note(size_t page, const Status& status, qsizetype cardsLeft)
    {
        if (!status)
            m_pages[page].error = status.error();
        m_cardsLeft[page] = cardsLeft;
        m_progress.done += cardsLeft == 0 ? 1 : 0;
    }

    const ScanOptions& m_options;
    Progress& m_progress;
    std::mutex m_mutex;
    std::condition_variable m_searched;
    std::vector<ScannedPage> m_pages;
    std::vector<qsizetype> m_cardsLeft; ///< -1 until the page has been searched.
    std::deque<WaitingCard> m_waiting;
    size_t m_opened = 0;
    int m_searching = 0;
};

} // namespace

QList<ScannedPage> scanPages(const QList<Page>& pages, const ScanOptions& options, Progress& progress)
{
    Batch batch(pages, options, progress);
    runTogether(threads, [&] { batch.work(); });
    return batch.finishedPages();
}

QByteArray jpegOf(const QImage& cut)
{
    constexpr int quality = 90;
    QByteArray bytes;
    QBuffer file(&bytes);
    cut.save(&file, "jpeg", quality);
    return bytes;
}

Error noCardFound(const QString& place)
{
    return {"no-card",
            Scanner::tr("No card was found. Lay the cards a little apart on a plain ground of another colour, with all "
                        "four edges of each in the picture."),
            place};
}

} // namespace everzone::scan
