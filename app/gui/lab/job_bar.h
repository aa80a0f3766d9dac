#pragma once

#include <QWidget>

namespace everzone {

class BackgroundJob;

/// A job's progress and a button that stops it; it shows itself only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(BackgroundJob& job);

signals:
    /// The user has cancelled the job.
    void stopped();
};

} // namespace everzone
