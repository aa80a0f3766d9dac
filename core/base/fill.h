#pragma once

#include <QString>

#include <concepts>

namespace everzone {

namespace detail {

inline QString fillText(const QString& text)
{
    return text;
}

template <std::integral Number>
QString fillText(Number number)
{
    return QString::number(number);
}

} // namespace detail

/// Fills %1, %2… with texts or whole numbers in one pass. Chained arg() calls would expand a "%1" in a card's name.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values)
{
    return pattern.arg(detail::fillText(values)...);
}

} // namespace everzone
