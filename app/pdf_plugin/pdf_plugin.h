#pragma once

#include <QImageIOPlugin>

namespace everzone::pdf {

/// Lets QImageReader read a PDF file's pages as the frames of a picture, whose size is in points.
class Plugin : public QImageIOPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QImageIOHandlerFactoryInterface_iid FILE "pdf_plugin.json")

public:
    Capabilities capabilities(QIODevice* device, const QByteArray& format) const override;
    QImageIOHandler* create(QIODevice* device, const QByteArray& format) const override;
};

} // namespace everzone::pdf
