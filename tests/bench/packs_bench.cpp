#include "app/render/card_picture.h"
#include "core/exchange/packs/pack_writer.h"
#include "database/connection.h"
#include "database/pack_store.h"
#include "database/picture_store.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace everzone::bench {
namespace {

/// As large as a stored scan, in pixels and in bytes.
QByteArray scanLikePicture()
{
    QRandomGenerator random(1);
    QImage noise(186, 260, QImage::Format_RGB32);
    for (int y = 0; y < noise.height(); ++y) {
        for (int x = 0; x < noise.width(); ++x)
            noise.setPixel(x, y, random.generate() | 0xff000000U);
    }
    return *pictureFromImage(noise.scaled(745, 1040, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void makeLibrary(const QString& path, int count)
{
    const auto library = Library::open(path, Library::Contents::Empty);
    require(library);
    const QByteArray picture = scanLikePicture();
    require((*library)->connection().write([&]() -> Status {
        Change change;
        for (int number = 0; number < count; ++number) {
            const QString code = "B-" + QString::number(number);
            // Bytes after a JPEG's end make each picture another.
            const QByteArray own = picture + code.toUtf8();
            const Card card{.code = code,
                            .name = {"Carta " + code, "Card " + code},
                            .race = Race::Numan,
                            .terrain = Terrain::Land,
                            .set = "Box",
                            .picture = pictureKey(own)};
            RETURN_IF_ERROR(writePictures((*library)->connection(), {{card.picture, own}}));
            change.cards.append({std::nullopt, card});
        }
        return (*library)->apply(change);
    }));
}

void exportAll(Library& library, const QString& path)
{
    const Catalogue catalogue = *library.catalogue();
    Pack pack = assemblePack({catalogue.cards()}, catalogue, {});
    pack.name = "Box";
    Progress progress;
    require(writePack(
        path, pack, [&](const QString& key) { return library.picture(key); }, progress));
}

void importAll(Library& library, const QString& path)
{
    Progress progress;
    const auto reader = openPack(path, checkStoredPicture, progress);
    require(reader);
    const PackTarget target = *packTargetOf(library);
    const Change change = changeOf(PackImport((*reader)->pack(), target).edits(), target);
    require(library.connection().write([&]() -> Status {
        RETURN_IF_ERROR(storePictures(library, **reader, change, progress));
        return library.apply(change);
    }));
}

/// The arguments are the line's title, "out" or "in", the library and the pack.
void measureOneWay(const QStringList& arguments)
{
    const auto library = Library::open(arguments[2], Library::Contents::Empty);
    require(library);
    const QString what = arguments[0] + ", " + arguments[1];
    report(what,
           medianMilliseconds(1, [&] { (arguments[1] == "out" ? exportAll : importAll)(**library, arguments[3]); }),
           "ms");
    if (QFile status("/proc/self/status"); status.open(QIODevice::ReadOnly))
        report(what + ": peak memory",
               QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024, "MB");
}

/// Each way is a process of its own, so that the peak of memory is its own.
void measurePacks(const QStringList& arguments)
{
    if (arguments.size() == 4) {
        measureOneWay(arguments);
        return;
    }
    for (const int count : {300, 3000}) {
        const QTemporaryDir folder;
        const QString what = "pack of " + QString::number(count) + " pictured cards";
        const QString pack = folder.filePath("box.ezpack");
        makeLibrary(folder.filePath("out.db"), count);
        for (const QString way : {"out", "in"})
            QProcess::execute(QCoreApplication::applicationFilePath(),
                              {"packs", what, way, folder.filePath(way + ".db"), pack});
        report(what + ": file", static_cast<double>(QFileInfo(pack).size()) / 1024 / 1024, "MB");
    }
}

} // namespace

EVERZONE_BENCHMARK("packs", measurePacks)

} // namespace everzone::bench
