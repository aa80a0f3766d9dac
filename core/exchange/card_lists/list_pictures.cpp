#include "core/exchange/card_lists/list_pictures.h"

#include "core/cards/folding.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace everzone {
namespace {

struct ListPictureWords {
    Q_DECLARE_TR_FUNCTIONS(ListPictureWords)
};

} // namespace

ListPictures::ListPictures(const QString& listPath, std::function<Result<QByteArray>(const QString&)> read,
                           std::function<QString(const QByteArray&)> keyOf)
    : m_folder(QFileInfo(listPath).absolutePath()), m_read(std::move(read)), m_keyOf(std::move(keyOf))
{
}

Result<QString> ListPictures::locate(const QString& typedPath) const
{
    const QDir folder(m_folder);
    const QString typed = QDir::cleanPath(typedPath.trimmed().replace(u'\\', u'/'));
    const QStringList steps = folder.relativeFilePath(folder.filePath(typed)).split(u'/');
    // A list from someone else has no business with the rest of the disk.
    if (steps.contains("..") || steps.first().endsWith(u':'))
        return Error{"picture-outside",
                     ListPictureWords::tr("The picture must be in the list's folder, or in a folder inside it.")};
    QString path = m_folder;
    for (const QString& step : steps) {
        const QDir here(path);
        const QStringList names =
            here.exists(step) ? QStringList{step} : here.entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        const auto found = std::ranges::find(names, fold(step), [](const QString& name) { return fold(name); });
        if (found == names.end())
            return Error{"picture-missing", ListPictureWords::tr("There is no such file in the list's folder.")};
        path = here.filePath(*found);
    }
    return path;
}

Result<ListPictures::Picture> ListPictures::picture(const QString& typedPath)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_byPath.contains(typedPath)) {
        const Result<QString> path = locate(typedPath);
        RETURN_IF_ERROR(path);
        const Result<QByteArray> bytes = m_read(*path);
        RETURN_IF_ERROR(bytes);
        m_byPath.insert(typedPath, {m_keyOf(*bytes), *bytes});
    }
    return m_byPath.value(typedPath);
}

} // namespace everzone
