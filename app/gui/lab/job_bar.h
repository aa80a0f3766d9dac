#pragma once

#include <QWidget>

#include <functional>

namespace everzone {

class BackgroundJob;

/// A job's progress and a button that stops it; it shows itself only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// The button cancels the job, unless there is another way to `stop`.
    explicit JobBar(BackgroundJob& job, const std::function<void()>& stop = {});

signals:
    /// The user has cancelled the job.
    void stopped();
};

} // namespace everzone
