#pragma once

#include "app/render/documents/document.h"
#include "core/events/event.h"

/// What is posted and handed out while an event is played. None of it gives away a leader.
/// `round` counts from 1, and must have been paired.
namespace everzone {

/// With the results that are in.
Document pairingsByTable(const events::Event& event, int round, Paper paper);
Document pairingsByName(const events::Event& event, int round, Paper paper);

/// One for each table, five to a page, ordered so that the pile, cut and stacked, runs by table.
Document resultSlips(const events::Event& event, int round, Paper paper);

/// With the bracket, once the cut has begun.
Document standingsDocument(const events::Event& event, Paper paper);

} // namespace everzone
