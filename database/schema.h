#pragma once

#include "database/connection.h"

namespace everzone {

/// The number of the last migration.
int currentSchemaVersion();

/// The file's schema version, or 0 for a database with nothing in it. Refuses another program's and a newer one.
Result<int> schemaVersionOf(Connection& connection);

/// The same without writing to the file, but for finishing the rollback of a program that was killed.
Result<int> schemaVersionOf(const QString& path);

/// Runs the migrations that the file lacks, up to `version`: all of them or none.
Status migrate(Connection& connection, int version = currentSchemaVersion());

/// Reads every page and checks every reference.
Status checkIntegrity(Connection& connection);

} // namespace everzone
