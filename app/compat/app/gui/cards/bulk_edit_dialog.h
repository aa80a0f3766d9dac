#pragma once

#include "app/gui/cards/editing/bulk_edit_dialog.h"
