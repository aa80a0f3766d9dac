#pragma once

#include "core/base/result.h"

#include <QList>
#include <QStringList>

namespace everzone::cli {

class Context;

/// A refusal (exit status 2) is the Error of the Result.
enum class Outcome { Done = 0, Illegal = 1 };

struct Option {
    QString name;      ///< Without its dashes.
    QString valueName; ///< Empty for a switch.
    QString help;
    QString shortName;
};

/// One command, described in the current language; --help and the checks of its arguments come from this.
struct Command {
    static constexpr int anyNumber = -1;

    QString name;      ///< Such as "deck check".
    QString arguments; ///< As shown in the usage line, such as "DECK".
    int minArguments = 0;
    int maxArguments = 0;
    QString summary; ///< One line.
    QString details; ///< Further paragraphs of its --help.
    QList<Option> options;
    Result<Outcome> (*run)(Context& context) = nullptr;
};

} // namespace everzone::cli
