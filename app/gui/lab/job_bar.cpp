#include "app/gui/lab/job_bar.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace everzone {

JobBar::JobBar(BackgroundJob& job)
{
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setObjectName("progress");
    bar->setAccessibleName(tr("Matches played"));
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    QPushButton* stop = makeButton("stop", tr("Stop"), "stop");
    stop->setAutoDefault(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar, 1);
    layout->addWidget(stop);

    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    connect(&job, &BackgroundJob::runningChanged, this, [this, bar](bool running) {
        bar->setValue(0);
        setVisible(running);
    });
    connect(&job, &BackgroundJob::progressed, this, [bar](qint64 done, qint64 total) {
        bar->setValue(total > 0 ? static_cast<int>(std::min(done, total) * steps / total) : 0);
    });
    connect(stop, &QPushButton::clicked, this, [this, &job] {
        job.cancel();
        emit stopped();
    });
}

} // namespace everzone
