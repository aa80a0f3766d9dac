#pragma once

#include "core/search/card_index.h"

namespace everzone {

class Workspace;

/// The one index of the workspace's catalogue, brought up to date. It lives as long as the workspace.
CardIndex& sharedIndex(Workspace& workspace);

} // namespace everzone
