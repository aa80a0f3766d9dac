#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace everzone::test {

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

/// A path in the checkout, such as "resources/starter/cards.csv".
QString sourcePath(const QString& relativePath);

/// A path under tests/data.
QString dataPath(const QString& relativePath);

/// The file's bytes; a missing file ends the test run.
QByteArray contentsOf(const QString& path);

/// Writes the file and gives its path back.
QString writtenFile(const QString& path, const QByteArray& contents);

} // namespace everzone::test

/// Makes `everzone-tests FILE_NAME` run the class, where FILE_NAME is this source file's name without its ending.
#define EVERZONE_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        everzone::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

/// Fails with the error's own words unless the Result holds a value.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& outcome = (expression);                                                                            \
        QVERIFY2(outcome.ok(), qPrintable(outcome.ok() ? QString() : outcome.error().text()));                         \
    } while (false)
