#pragma once

#include "app/gui/cards/transfer/import_dialog.h"
