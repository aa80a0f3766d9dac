#include "tests/support/scratch_library.h"

#include "app/cli/program.h"
#include "core/base/json.h"
#include "core/exchange/card_lists/card_list.h"
#include "database/library.h"
#include "tests/support/test.h"

#include <QBuffer>

namespace everzone::test {
namespace {

Status seedLibrary(const QString& path, Seed seed)
{
    const auto library =
        Library::open(path, seed == Seed::Starter ? Library::Contents::Starter : Library::Contents::Empty);
    RETURN_IF_ERROR(library);
    if (seed != Seed::TestCards)
        return {};
    const auto cards = readCardList(contentsOf(dataPath("catalogue.csv")), "catalogue.csv");
    RETURN_IF_ERROR(cards);
    Change change;
    for (const Card& card : *cards)
        change.cards.append({std::nullopt, card});
    return (*library)->apply(change);
}

} // namespace

QJsonValue CliRun::json() const
{
    const auto value = parseJson(output);
    return value ? *value : QJsonValue(QJsonValue::Undefined);
}

ScratchLibrary::ScratchLibrary(Seed seed)
{
    if (const Status seeded = seedLibrary(path(), seed); !seeded)
        qFatal("%s", qPrintable(seeded.error().text()));
}

CliRun ScratchLibrary::run(const QStringList& arguments) const
{
    QBuffer output;
    QBuffer messages;
    output.open(QIODevice::WriteOnly);
    messages.open(QIODevice::WriteOnly);
    const int status = cli::runProgram(QStringList{"--library", path(), "--lang", "en"} + arguments, output, messages);
    return {status, output.data(), QString::fromUtf8(messages.data())};
}

} // namespace everzone::test
