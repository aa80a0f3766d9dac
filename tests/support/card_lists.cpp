#include "tests/support/card_lists.h"

#include "core/cards/card_codes.h"
#include "core/exchange/card_export.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/card_lists/card_list.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <zip.h>

namespace everzone::test {

const Catalogue& catalogueOfTestCards()
{
    static const Catalogue catalogue(*readCardList(contentsOf(dataPath("catalogue.csv")), "catalogue.csv"));
    return catalogue;
}

QString importOutcome(const QByteArray& list)
{
    const Result<ImportPlan> plan = planImport(list, catalogueOfTestCards());
    if (const Status status = plan ? plan->check() : plan.error(); !status)
        return status.error().text();
    QStringList rows;
    for (const Edit<Card>& edit : plan->edits)
        rows << cardRows({&*edit.after}).last().join(u',').remove(QRegularExpression(",+$"));
    return rows.join(u'\n');
}

QString madeUpCode(const QString& name)
{
    return CodeProposer(Catalogue()).forCard({.name = {name}});
}

QByteArray zipOf(const QMap<QString, QByteArray>& parts)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("parts.zip");
    zip_t* archive = zip_open(qUtf8Printable(path), ZIP_CREATE, nullptr);
    for (auto part = parts.begin(); part != parts.end(); ++part)
        zip_file_add(archive, qUtf8Printable(part.key()),
                     zip_source_buffer(archive, part->constData(), part->size(), 0), 0);
    zip_close(archive);
    return contentsOf(path);
}

} // namespace everzone::test
