#include "app/render/pictures/heic.h"

#include "app/render/pictures/picture_file.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QLibrary>
#include <QScopeGuard>

#ifdef EVERZONE_HAS_LIBHEIF
#include <libheif/heif.h>
#if LIBHEIF_NUMERIC_VERSION < 0x010d0000 // heif_init() came with 1.13.
#undef EVERZONE_HAS_LIBHEIF
#endif
#endif

#include <memory>

namespace everzone {
namespace {

struct Heic {
    Q_DECLARE_TR_FUNCTIONS(Heic)
};

Error withoutDecoder()
{
    return {"no-heic", Heic::tr("This copy of the program can't read HEIC photos. Save the photo as JPEG; on an "
                                "iPhone, Settings, Camera, Formats, Most Compatible does so from then on.")};
}

} // namespace

bool isHeic(const QByteArray& bytes)
{
    static const QByteArrayList brands{"ftypheic", "ftypheix", "ftyphevc", "ftypmif1", "ftypmsf1"};
    return brands.contains(bytes.mid(4, 8));
}

#ifdef EVERZONE_HAS_LIBHEIF

// Linking libheif would bring its five codecs into every start, so it is loaded with the first such photo.
#ifdef Q_OS_WIN
#define HEIF(name) reinterpret_cast<decltype(&(name))>(QLibrary::resolve(QStringLiteral("libheif"), #name))
#else
#define HEIF(name) reinterpret_cast<decltype(&(name))>(QLibrary::resolve(QStringLiteral("heif"), 1, #name))
#endif

Result<QImage> readHeic(const QByteArray& bytes)
{
    if (!HEIF(heif_init))
        return withoutDecoder();
    // libheif's set-up is not safe on several threads at once.
    [[maybe_unused]] static const heif_error initialised = HEIF(heif_init)(nullptr);
    const std::unique_ptr<heif_context, decltype(&heif_context_free)> file(HEIF(heif_context_alloc)(),
                                                                           HEIF(heif_context_free));
    heif_image_handle* primary = nullptr;
    if (HEIF(heif_context_read_from_memory_without_copy)(file.get(), bytes.constData(), bytes.size(), nullptr).code ||
        HEIF(heif_context_get_primary_image_handle)(file.get(), &primary).code)
        return unreadablePicture();
    const auto releasePrimary = qScopeGuard([primary] { HEIF(heif_image_handle_release)(primary); });
    RETURN_IF_ERROR(
        checkPictureSize({HEIF(heif_image_handle_get_width)(primary), HEIF(heif_image_handle_get_height)(primary)}));

    heif_image* decoded = nullptr;
    const heif_error outcome =
        HEIF(heif_decode_image)(primary, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGB, nullptr);
    if (outcome.code != heif_error_Ok)
        return outcome.subcode == heif_suberror_Unsupported_codec ? withoutDecoder() : unreadablePicture();
    const auto releaseDecoded = qScopeGuard([decoded] { HEIF(heif_image_release)(decoded); });

    int bytesInRow = 0;
    const uchar* pixels = HEIF(heif_image_get_plane_readonly)(decoded, heif_channel_interleaved, &bytesInRow);
    QImage image =
        QImage(pixels, HEIF(heif_image_get_width)(decoded, heif_channel_interleaved),
               HEIF(heif_image_get_height)(decoded, heif_channel_interleaved), bytesInRow, QImage::Format_RGB888)
            .convertToFormat(QImage::Format_RGB32);
    QByteArray profile(static_cast<qsizetype>(HEIF(heif_image_handle_get_raw_color_profile_size)(primary)), '\0');
    if (!profile.isEmpty() &&
        HEIF(heif_image_handle_get_raw_color_profile)(primary, profile.data()).code == heif_error_Ok)
        image.setColorSpace(QColorSpace::fromIccProfile(profile));
    return image.isNull() ? Result<QImage>(unreadablePicture()) : image;
}

#else

Result<QImage> readHeic(const QByteArray& /*bytes*/)
{
    return withoutDecoder();
}

#endif

} // namespace everzone
