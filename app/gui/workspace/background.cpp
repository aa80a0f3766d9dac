#include "app/gui/workspace/background.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QSemaphore>

namespace everzone {
namespace {

constexpr int quietMilliseconds = 200;
constexpr int refreshMilliseconds = 80;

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
    QSemaphore ended;
    Task task([&](Progress& progress) {
        const QSemaphoreReleaser atTheEnd(ended);
        work(progress);
    });
    // Most work ends within this wait, before anything else can happen in the window.
    if (!ended.tryAcquire(1, quietMilliseconds)) {
        WaitDialog dialog(parent, title, task.progress());
        dialog.show();
        QEventLoop loop;
        QFutureWatcher<void> watcher;
        QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
        watcher.setFuture(task.future());
        loop.exec();
    }
    task.wait();
    return !task.progress().cancelled;
}

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundJob::finish);
}

BackgroundJob::~BackgroundJob()
{
    m_task.cancel();
}

void BackgroundJob::cancel()
{
    m_task.cancel();
    if (isRunning())
        stop();
}

void BackgroundJob::cancelAndWait()
{
    cancel();
    m_task.wait();
}

void BackgroundJob::timerEvent(QTimerEvent* /*event*/)
{
    emit progressed(m_task.progress().done, m_task.progress().total);
}

void BackgroundJob::launch(std::function<std::function<void()>(Progress&)> work)
{
    m_task.cancel();
    m_delivery = std::make_shared<std::function<void()>>();
    m_task = Task([delivery = m_delivery, work = std::move(work)](Progress& progress) { *delivery = work(progress); });
    m_watcher.setFuture(m_task.future());
    if (isRunning())
        return;
    m_timer = startTimer(refreshMilliseconds);
    emit runningChanged(true);
}

void BackgroundJob::finish()
{
    if (!isRunning())
        return;
    m_task.wait();
    const std::function<void()> deliver = std::move(*m_delivery);
    stop();
    deliver();
}

void BackgroundJob::stop()
{
    killTimer(std::exchange(m_timer, 0));
    m_delivery.reset();
    emit runningChanged(false);
}

} // namespace everzone
