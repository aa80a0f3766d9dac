#pragma once

#include <QTest>

#include <rapidcheck.h>

#include <sstream>

namespace everzone::test {

/// Tries the RapidCheck property on that many cases, the same in every run. Gives the smallest one that fails, in
/// words; empty if none does.
template <typename Property>
std::string counterexampleTo(int cases, Property property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
    std::ostringstream words;
    if (!result.template is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, words);
    return words.str();
}

/// RapidCheck shrinks a failing case towards `least`.
inline int anyNumber(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

template <typename Values>
auto anyOf(const Values& values)
{
    return values[anyNumber(0, int(std::size(values)) - 1)];
}

} // namespace everzone::test

/// VERIFY_PROPERTY(200, [](int number) { RC_ASSERT(…); })
#define VERIFY_PROPERTY(cases, ...)                                                                                    \
    do {                                                                                                               \
        const std::string counterexample = everzone::test::counterexampleTo(cases, __VA_ARGS__);                       \
        QVERIFY2(counterexample.empty(), counterexample.c_str());                                                      \
    } while (false)
