#pragma once

#include "core/base/result.h"
#include "core/search/query.h"

namespace everzone {

/// Where a query broke, and why.
struct QueryFault {
    qsizetype start = 0;
    qsizetype length = 0;
    QString message;
};

struct ParsedQuery {
    Query query; ///< Meaningless if there is a fault.
    std::optional<QueryFault> fault;
};

/// While the user types, the last term may be unfinished: "fante or" is on its way to "fante orbitale", and "race:sl"
/// to "race:slurr".
enum class QueryState { Finished, BeingTyped };

/// The language is described in docs/formats/search.md. `ownFields` are the catalogue's, which are keys too.
ParsedQuery parseQuery(QStringView text, QueryState state = QueryState::Finished, const QStringList& ownFields = {});

/// The same, with a fault as an error that shows the query and points at the place.
Result<Query> readQuery(const QString& text, const QStringList& ownFields = {});

/// A text as one value of a query, whatever it holds.
QString quotedForQuery(QString text);

} // namespace everzone
