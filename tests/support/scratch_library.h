#pragma once

#include <QJsonValue>
#include <QStringList>
#include <QTemporaryDir>

namespace everzone::test {

struct CliRun {
    int status = 0;
    QByteArray output;
    QString messages;

    QJsonValue json() const;
};

/// What a test's library begins with. TestCards is tests/data/catalogue.csv and no decks.
enum class Seed { Starter, TestCards, Empty };

/// A library in a folder of its own, and the command line on it, run in this process.
class ScratchLibrary {
public:
    explicit ScratchLibrary(Seed seed = Seed::TestCards);

    QString path() const { return file("library.db"); }
    /// A path in the scratch folder.
    QString file(const QString& name) const { return m_folder.filePath(name); }

    /// In English, unless the arguments say otherwise.
    CliRun run(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace everzone::test
