#pragma once

#include <QIconEnginePlugin>

namespace everzone {

/// A style sheet can name an image only as a file. With this, `url(NAME.icon)` stands for icon(NAME).
class IconPlugin : public QIconEnginePlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QIconEngineFactoryInterface_iid FILE "icon_plugin.json")

public:
    QIconEngine* create(const QString& fileName) override;
};

} // namespace everzone
