#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace everzone::test;

namespace {

using Arrows = QMap<QString, QStringList>;

QStringList capturesIn(const QString& text, const QRegularExpression& pattern)
{
    QStringList captures;
    for (const auto& match : pattern.globalMatch(text))
        captures << match.captured(1);
    return captures;
}

/// The first and last columns of the table in docs/architecture.md, which is their one home.
Arrows documentedArrows()
{
    static const QRegularExpression folder("`((?:core|database|app)[a-z_/]*)`");
    Arrows arrows;
    for (const QString& line : QString::fromUtf8(contentsOf(sourcePath("docs/architecture.md"))).split('\n')) {
        const QStringList cells = line.split('|');
        for (const QString& room : line.startsWith("| `") ? capturesIn(cells[1], folder) : QStringList())
            arrows[room] = capturesIn(cells[cells.size() - 2], folder);
    }
    return arrows;
}

/// The innermost folder of the path that is a room; empty if none is.
QString roomOf(QString path, const Arrows& arrows)
{
    while (!path.isEmpty() && !arrows.contains(path))
        path = path.section('/', 0, -2);
    return path;
}

QStringList reachableFrom(const QString& room, const Arrows& arrows)
{
    QStringList reached = arrows[room];
    for (qsizetype at = 0; at < reached.size(); ++at) {
        reached += arrows[reached[at]];
        reached.removeDuplicates();
    }
    return reached;
}

QStringList faultsIn(const QString& path, const QString& source, const Arrows& arrows)
{
    static const QRegularExpression include("#\\s*include\\s*(?:\"|<(?=core/|database/|app/|tests/))([^\">]+)");
    const QString room = roomOf(path, arrows);
    if (room.isEmpty())
        return {path + " is in no room"};
    const QStringList allowed = reachableFrom(room, arrows) << room;
    QStringList faults;
    for (const QString& header : capturesIn(source, include)) {
        if (header.endsWith(".moc"))
            continue;
        if (!allowed.contains(roomOf(QDir::cleanPath(header), arrows)))
            faults << path + " may not use " + header;
        else if (!QFile::exists(sourcePath(header)))
            faults << path + " uses the old path " + header;
    }
    if (path.startsWith("app/gui/") && room != "app/gui/workspace" && source.contains("connection()"))
        faults << path + " goes round the workspace to the connection";
    return faults;
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

    Arrows m_arrows = documentedArrows();

private slots:
    void everyIncludeFollowsTheArrows()
    {
        const QDir root(sourcePath("."));
        QStringList faults;
        for (const char* top : {"core", "database", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                if (const QString path = root.relativeFilePath(files.next()); !path.startsWith("app/compat/"))
                    faults += faultsIn(path, QString::fromUtf8(contentsOf(files.filePath())), m_arrows);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theArrowsNameRealRoomsAndMakeNoCircle()
    {
        for (const QString& room : m_arrows.keys()) {
            QVERIFY2(QFileInfo(sourcePath(room)).isDir(), qPrintable(room));
            QVERIFY2(!reachableFrom(room, m_arrows).contains(room), qPrintable(room));
            for (const QString& used : m_arrows[room])
                QVERIFY2(m_arrows.contains(used), qPrintable(used));
        }
    }

    void anIncludeAgainstThemIsFound()
    {
        const auto faults = [&](const char* path, const char* source) { return faultsIn(path, source, m_arrows); };
        QCOMPARE(faults("core/decks/a.cpp", "#include \"core/base/fill.h\"").size(), 0);
        QCOMPARE(faults("core/base/a.cpp", "#include \"core/decks/deck.h\"").size(), 1);
        QCOMPARE(faults("core/base/a.cpp", "#include <core/decks/deck.h>").size(), 1);
        QCOMPARE(faults("core/base/a.cpp", "#include \"../decks/deck.h\"").size(), 1);
        QCOMPARE(faults("app/cli/a.cpp", "#include \"core/exchange/deck_code.h\"").size(), 1);
        QCOMPARE(faults("core/new/a.cpp", "").size(), 1);
    }

    void everyForwardingHeaderLeadsSomewhere()
    {
        static const QRegularExpression include("#include \"([^\"]+)");
        QDirIterator files(sourcePath("app/compat"), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            for (const QString& header : capturesIn(QString::fromUtf8(contentsOf(files.next())), include))
                QVERIFY2(QFile::exists(sourcePath(header)), qPrintable(files.filePath()));
        }
    }
};

EVERZONE_TEST(RoomsTest)
#include "rooms_test.moc"
