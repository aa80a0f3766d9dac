#pragma once

#include <QTest>

namespace everzone::test {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

} // namespace everzone::test

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    do {                                                                                                               \
        if (everzone::test::isWindows)                                                                                 \
            QSKIP(reason);                                                                                             \
    } while (false)
