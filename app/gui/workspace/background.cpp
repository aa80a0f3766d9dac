#include "app/gui/workspace/background.h"

#include <QApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QThreadPool>

namespace everzone {
namespace {

constexpr int quietMilliseconds = 200;
constexpr int refreshMilliseconds = 80;

/// Not the global pool, whose few threads would let a cancelled job hold up the next one.
QThreadPool& jobPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(qApp);
        made->setMaxThreadCount(16);
        qAddPostRoutine([] { jobPool().waitForDone(); });
        return made;
    }();
    return *pool;
}

/// Stays open after Cancel until the work has really stopped.
class WaitDialog : public QProgressDialog {
public:
    WaitDialog(QWidget* parent, const QString& title, Progress& progress)
        : QProgressDialog(parent), m_progress(progress)
    {
        setLabelText(title);
        setWindowTitle(title);
        setWindowModality(Qt::ApplicationModal);
        setAutoReset(false);
        setAutoClose(false);
        setMinimumWidth(360);
        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
        connect(this, &QProgressDialog::canceled, this, &WaitDialog::reject);
        startTimer(refreshMilliseconds);
        showProgress();
    }

    void reject() override
    {
        m_progress.cancelled = true;
        setEnabled(false);
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override { showProgress(); }

private:
    void showProgress()
    {
        constexpr int steps = 1000;
        const qint64 total = m_progress.total;
        setMaximum(total > 0 ? steps : 0);
        if (total > 0)
            setValue(static_cast<int>(std::min<qint64>(steps, m_progress.done * steps / total)));
    }

    Progress& m_progress;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work)
{
    Progress progress;
    const std::unique_ptr<QThread> thread(QThread::create([&] { work(progress); }));
    thread->start();
    // Most work ends within this wait, before anything else can happen in the window.
    if (thread->wait(quietMilliseconds))
        return true;

    WaitDialog dialog(parent, title, progress);
    dialog.show();
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    if (!thread->isFinished())
        loop.exec();
    thread->wait();
    return !progress.cancelled;
}

BackgroundJob::~BackgroundJob()
{
    if (m_progress)
        m_progress->cancelled = true;
}

void BackgroundJob::cancel()
{
    if (!m_progress)
        return;
    m_progress->cancelled = true;
    stop();
}

void BackgroundJob::timerEvent(QTimerEvent* /*event*/)
{
    if (m_progress)
        emit progressed(m_progress->done, m_progress->total);
}

void BackgroundJob::launch(std::function<std::function<void()>(Progress&)> work)
{
    const auto previous = std::exchange(m_progress, std::make_shared<Progress>());
    if (previous)
        previous->cancelled = true;
    else
        m_timer = startTimer(refreshMilliseconds);

    jobPool().start([this, application = qApp, progress = m_progress, work = std::move(work)] {
        if (progress->cancelled)
            return;
        QMetaObject::invokeMethod(application, [this, progress, deliver = work(*progress)] {
            // A job that is gone has cancelled its work, so `this` is safe past here.
            if (progress->cancelled)
                return;
            stop();
            deliver();
        });
    });
    if (!previous)
        emit runningChanged(true);
}

void BackgroundJob::stop()
{
    killTimer(m_timer);
    m_progress.reset();
    emit runningChanged(false);
}

} // namespace everzone
