#pragma once

#include <QObject>

#include <functional>

namespace everzone {

/// Takes a pack that is dropped anywhere on a window, before a page can mistake it for a list or a picture.
class PackDrops : public QObject {
public:
    PackDrops(QObject* parent, std::function<void(const QString& path)> open);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void(const QString&)> m_open;
};

} // namespace everzone
