#include "app/gui/lab/job_bar.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace everzone {

JobBar::JobBar(BackgroundJob& job, const std::function<void()>& stop)
{
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setObjectName("progress");
    bar->setAccessibleName(tr("Matches played"));
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    QPushButton* button = makeButton("stop", tr("Stop"), "stop");
    button->setAutoDefault(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar, 1);
    layout->addWidget(button);

    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    if (!job.isRunning())
        hide();

    connect(&job, &BackgroundJob::runningChanged, this, [this, bar](bool running) {
        bar->setValue(0);
        setVisible(running);
    });
    connect(&job, &BackgroundJob::progressed, this, [bar](qint64 done, qint64 total) {
        bar->setValue(total > 0 ? static_cast<int>(std::min(done, total) * steps / total) : 0);
    });
    connect(button, &QPushButton::clicked, this, [this, &job, stop] {
        stop ? stop() : job.cancel();
        emit stopped();
    });
}

} // namespace everzone
