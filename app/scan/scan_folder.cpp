#include "app/scan/scan_folder.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/tables/csv_writer.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace everzone::scan {
namespace {

struct ScanOutput {
    Q_DECLARE_TR_FUNCTIONS(ScanOutput)
};

QJsonObject cardToJson(const FoundCard& card)
{
    QJsonArray corners;
    for (const QPointF corner : card.corners)
        corners.append(QJsonArray{qRound(corner.x()), qRound(corner.y())});
    QJsonObject read;
    QJsonArray unsure;
    for (const auto& [zone, value] : card.reading.asKeyValueRange()) {
        bool isWhole = false;
        const int number = value.text.toInt(&isWhole);
        if (!value.text.isEmpty())
            read[idOf(zone)] = isNumber(zone) && isWhole ? QJsonValue(number) : value.text;
        if (value.isUnsure)
            unsure << idOf(zone);
    }
    return {{"corners", corners}, {"read", read}, {"unsure", unsure}};
}

/// Only a location has turns, and only a support a negative value; anything else with an attack is most often a unit.
QString likelyKind(const Reading& reading)
{
    if (!reading[Zone::Turns].text.isEmpty())
        return reading[Zone::Attack].text.isEmpty() ? idOf(Kind::Location) : QString();
    for (const Zone zone : {Zone::Attack, Zone::Defence, Zone::Range}) {
        if (reading[zone].text.startsWith('-'))
            return idOf(Kind::Support);
    }
    return reading[Zone::Attack].text.isEmpty() ? QString() : idOf(Kind::Unit);
}

} // namespace

ScanFolder::ScanFolder(const QString& path, const QList<Page>& pages) : m_folder(path)
{
    // The cards of page.jpg must not take the place of a photo called page-1.jpg.
    static const QRegularExpression likeCard(R"(^(.*)-\d+\.jpg$)");
    QSet<QString> taken;
    for (const Page& page : pages) {
        const QFileInfo file(page.path);
        if (file.dir() == m_folder)
            taken << likeCard.match(file.fileName().toLower()).captured(1);
    }
    for (const Page& page : pages) {
        const QString wanted = safeFileName(QFileInfo(page.path).completeBaseName()) +
                               (page.number > 0 ? "-p" + QString::number(page.number) : QString());
        QString stem = wanted;
        for (int copy = 2; taken.contains(stem.toLower()); ++copy)
            stem = fill("%1_%2", wanted, copy);
        taken << stem.toLower();
        m_stems << stem;
    }
}

QString ScanFolder::pictureName(qsizetype page, qsizetype card) const
{
    return fill("%1-%2.jpg", m_stems[page], card + 1);
}

Status ScanFolder::keep(qsizetype page, qsizetype card, const QByteArray& picture) const
{
    if (!m_waiting.isValid())
        return Error{"cannot-write", m_waiting.errorString(), QDir::tempPath()};
    return writeFile(m_waiting.filePath(pictureName(page, card)), picture);
}

QList<QStringList> ScanFolder::rowsOf(const QList<ScannedPage>& pages, const ScanOptions& options,
                                      const CardEntry& shared) const
{
    QList<Field> fields{Field::Code,      nameField(options.printedIn),
                        Field::Kind,      Field::Race,
                        Field::Resources, Field::Attack,
                        Field::Defence,   Field::Range,
                        Field::Terrain,   Field::Turns};
    // A blank in these would clear what a known card has.
    if (shared.fills(Field::Set))
        fields << Field::Set;
    for (const Zone zone : {Zone::Types, Zone::Text}) {
        if (options.layout.contains(zone))
            fields << fieldOf(zone, options.printedIn);
    }
    QList<QStringList> rows(1);
    for (const Field field : fields)
        rows[0] << idOf(field);
    rows[0] << idOf(Field::Picture) << idOf(Field::WholePicture);
    for (qsizetype page = 0; page < pages.size(); ++page) {
        for (qsizetype card = 0; card < pages[page].cards.size(); ++card) {
            const Reading& reading = pages[page].cards[card].reading;
            CardEntry entry = shared;
            if (!entry.fills(Field::Kind))
                entry[Field::Kind] = likelyKind(reading);
            for (const auto& [zone, value] : reading.asKeyValueRange())
                entry[fieldOf(zone, options.printedIn)] = value.text;
            QStringList row;
            for (const Field field : fields)
                row << entry[field].value_or(QString());
            rows << (row << pictureName(page, card) << "x");
        }
    }
    return rows;
}

Result<QString> ScanFolder::write(const QList<ScannedPage>& pages, const ScanOptions& options,
                                  const CardEntry& shared) const
{
    if (!m_folder.mkpath("."))
        return Error{"cannot-write", ScanOutput::tr("This folder can't be made."), m_folder.path()};
    for (qsizetype page = 0; page < pages.size(); ++page) {
        for (qsizetype card = 0; card < pages[page].cards.size(); ++card) {
            const Result<QByteArray> picture = readFile(m_waiting.filePath(pictureName(page, card)));
            RETURN_IF_ERROR(picture);
            RETURN_IF_ERROR(writeFile(picturePath(page, card), *picture));
        }
    }
    const QByteArray list = csvBytes(rowsOf(pages, options, shared));
    QString aside;
    if (const Result<QByteArray> earlier = readFile(listPath()); earlier && *earlier != list) {
        for (int copy = 1; aside.isEmpty() || QFileInfo::exists(aside); ++copy)
            aside = m_folder.filePath(fill("cards-%1.csv", copy));
        RETURN_IF_ERROR(writeFile(aside, *earlier));
    }
    RETURN_IF_ERROR(writeFile(listPath(), list));
    return aside;
}

QJsonArray ScanFolder::toJson(const QList<ScannedPage>& pages) const
{
    QJsonArray cards;
    for (qsizetype page = 0; page < pages.size(); ++page) {
        for (qsizetype card = 0; card < pages[page].cards.size(); ++card) {
            QJsonObject json = cardToJson(pages[page].cards[card]);
            json["source"] = pages[page].page.path;
            if (pages[page].page.number > 0)
                json["page"] = pages[page].page.number;
            json["picture"] = picturePath(page, card);
            cards << json;
        }
    }
    return cards;
}

} // namespace everzone::scan
