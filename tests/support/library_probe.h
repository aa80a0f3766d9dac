#pragma once

#include "database/library.h"

namespace everzone::test {

/// An existing library; one that doesn't open ends the test run.
std::unique_ptr<Library> openLibrary(const QString& path);

/// The cards, decks and formats of a library as text, without the ids that differ from run to run.
QString contentsOfLibrary(const QString& path);

/// Overwrites a stretch in the middle of the file, as a failing disk would.
void damageFile(const QString& path);

} // namespace everzone::test
