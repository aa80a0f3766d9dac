#pragma once

#include <QStringList>

class QIODevice;

namespace everzone::cli {

/// The whole command line program, given the words after its name. Gives the exit status.
int runProgram(const QStringList& words, QIODevice& output, QIODevice& messages);

} // namespace everzone::cli
