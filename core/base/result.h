#pragma once

#include "core/base/wording.h"

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace everzone {

/// Why a request was refused.
struct Error {
    QString id;      ///< The same in every language, such as "file-too-large".
    QString message; ///< The cause and the cure, in the language in force when it was raised.
    QString place;   ///< Where: a file, a row and column, a move. May be empty.

    /// The same error inside a wider place, such as a row inside its file.
    [[nodiscard]] Error within(const QString& outerPlace) const
    {
        return {id, message, place.isEmpty() ? outerPlace : outerPlace + QStringLiteral(", ") + place};
    }

    [[nodiscard]] QString text() const
    {
        return place.isEmpty() ? message : place + QStringLiteral(": ") + afterColon(message);
    }

    bool operator==(const Error&) const = default;
};

/// A value, or the error that took its place.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_outcome(std::in_place_index<1>, std::move(error)) {}

    bool ok() const { return m_outcome.index() == 0; }
    explicit operator bool() const { return ok(); }
    const Error& error() const { return std::get<1>(m_outcome); }

    T& operator*() & { return std::get<0>(m_outcome); }
    const T& operator*() const& { return std::get<0>(m_outcome); }
    T operator*() && { return std::get<0>(std::move(m_outcome)); }
    T* operator->() { return &std::get<0>(m_outcome); }
    const T* operator->() const { return &std::get<0>(m_outcome); }

private:
    std::variant<T, Error> m_outcome;
};

/// Success (`return {};`), or an error.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : m_error(std::move(error)) {}

    bool ok() const { return !m_error; }
    explicit operator bool() const { return ok(); }
    const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace everzone

/// Hands a failed Status or Result on to the caller.
#define RETURN_IF_ERROR(expression)                                                                                    \
    do {                                                                                                               \
        if (const auto& outcome = (expression); !outcome.ok())                                                         \
            return outcome.error();                                                                                    \
    } while (false)
