#include "app/pdf_plugin/pdf_plugin.h"

#include "app/pdf_plugin/pdf_drawing.h"

#include <QFile>
#include <QImage>
#include <QVariant>

#include <qpdf/QPDF.hh>

namespace everzone::pdf {
namespace {

class Handler : public QImageIOHandler {
public:
    /// A file that is damaged, or needs a password, has no pages.
    explicit Handler(const QString& path)
    {
        try {
            m_file.setSuppressWarnings(true);
            m_file.processFile(qUtf8Printable(path));
            for (const QPDFObjectHandle& page : m_file.getAllPages())
                m_sizes << pageSize(page).toSize();
        } catch (const std::exception&) {
            m_sizes.clear();
        }
    }

    bool canRead() const override { return m_page < imageCount(); }
    int imageCount() const override { return int(m_sizes.size()); }
    bool supportsOption(ImageOption option) const override { return option == Size || option == ScaledSize; }
    QVariant option(ImageOption option) const override { return option == Size ? m_sizes.value(m_page) : m_wanted; }
    void setOption(ImageOption /*option*/, const QVariant& value) override { m_wanted = value.toSize(); }

    bool jumpToImage(int page) override
    {
        m_page = page;
        return canRead();
    }

    bool read(QImage* image) override
    {
        if (!canRead() || !allocateImage(m_wanted.isValid() ? m_wanted : m_sizes[m_page], QImage::Format_RGB32, image))
            return false;
        try {
            drawPage(m_file.getAllPages().at(m_page), *image);
            return true;
        } catch (const std::exception&) {
            return false;
        }
    }

private:
    QPDF m_file;
    QList<QSize> m_sizes;
    int m_page = 0;
    QSize m_wanted;
};

} // namespace

QImageIOPlugin::Capabilities Plugin::capabilities(QIODevice* /*device*/, const QByteArray& format) const
{
    return format == "pdf" ? CanRead : Capabilities();
}

QImageIOHandler* Plugin::create(QIODevice* device, const QByteArray& /*format*/) const
{
    const auto* file = qobject_cast<QFile*>(device);
    return file ? new Handler(file->fileName()) : nullptr;
}

} // namespace everzone::pdf
