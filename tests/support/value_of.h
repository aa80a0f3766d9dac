#pragma once

#include "core/base/result.h"

namespace everzone::test {

/// An error ends the test run.
template <typename Value>
Value valueOf(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    return *std::move(result);
}

} // namespace everzone::test
