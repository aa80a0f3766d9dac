#include "tests/support/printed_pages.h"

#include "tests/support/test.h"

#include <QLibrary>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <optional>
#include <vector>

namespace everzone::test {
namespace {

constexpr double millimetresPerPoint = 25.4 / 72;

/// Under Wine the tools are Linux's own, which QProcess can neither wait for nor read from. Elsewhere this gives
/// nothing.
std::optional<QByteArray> outputThroughWine(const QString& tool, const QStringList& arguments)
{
    const auto spawn =
        reinterpret_cast<int (*)(const char* const*, int)>(QLibrary::resolve("ntdll", "__wine_unix_spawnvp"));
    if (!spawn)
        return std::nullopt;
    const auto linuxPath =
        reinterpret_cast<char* (*)(const ushort*)>(QLibrary::resolve("kernel32", "wine_get_unix_file_name"));
    const QTemporaryDir folder;
    const QString output = folder.filePath("output");
    QByteArrayList words{"/bin/sh", "-c", R"("$@" >"$0")", linuxPath(output.utf16()), tool.toUtf8()};
    for (const QString& argument : arguments)
        words << (QDir::isAbsolutePath(argument) ? QByteArray(linuxPath(argument.utf16())) : argument.toUtf8());
    std::vector<const char*> command(words.size() + 1);
    std::ranges::transform(std::as_const(words), command.begin(), &QByteArray::constData);
    spawn(command.data(), 1);
    return contentsOf(output);
}

QByteArray outputOf(const QString& tool, const QStringList& arguments)
{
    if (const auto output = outputThroughWine(tool, arguments))
        return *output;
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished(120'000))
        qFatal("%s did not run: %s", qPrintable(tool), qPrintable(process.errorString()));
    return process.readAllStandardOutput();
}

QStringList onPage(int page)
{
    return page == 0 ? QStringList() : QStringList{"-f", QString::number(page), "-l", QString::number(page)};
}

} // namespace

PrintedPages::PrintedPages(const QByteArray& pdf)
{
    writtenFile(path(), pdf);
}

QString PrintedPages::text(int page) const
{
    return QString::fromUtf8(outputOf("pdftotext", onPage(page) << "-layout" << path() << "-")).simplified();
}

int PrintedPages::count() const
{
    return QRegularExpression(R"(Pages:\s+(\d+))").match(outputOf("pdfinfo", {path()})).captured(1).toInt();
}

QSize PrintedPages::paperSize() const
{
    const auto size = QRegularExpression(R"(Page size:\s+([\d.]+) x ([\d.]+))").match(outputOf("pdfinfo", {path()}));
    return (QSizeF(size.captured(1).toDouble(), size.captured(2).toDouble()) * millimetresPerPoint).toSize();
}

QList<QRectF> PrintedPages::wordBoxes(int page) const
{
    static const QRegularExpression word(R"re(<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)")re");
    const QString listing = outputOf("pdftotext", onPage(page) << "-bbox" << path() << "-");
    QList<QRectF> boxes;
    for (const QRegularExpressionMatch& match : word.globalMatch(listing)) {
        const auto edge = [&](int group) { return match.captured(group).toDouble() * millimetresPerPoint; };
        boxes.append({QPointF(edge(1), edge(2)), QPointF(edge(3), edge(4))});
    }
    return boxes;
}

QList<QStringList> PrintedPages::imageList() const
{
    QList<QStringList> rows;
    for (const QString& line : QString(outputOf("pdfimages", {"-list", path()})).split('\n', Qt::SkipEmptyParts).mid(2))
        rows += line.split(' ', Qt::SkipEmptyParts);
    return rows;
}

QImage PrintedPages::picture(int page, int dotsPerInch) const
{
    return QImage::fromData(outputOf("pdftoppm", onPage(page) << "-r" << QString::number(dotsPerInch) << path()));
}

QString scannedQrCode(const QImage& picture)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("scan.bmp");
    if (!picture.save(path))
        qFatal("There is no picture to scan");
    return outputOf("zbarimg", {"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path}).trimmed();
}

} // namespace everzone::test
