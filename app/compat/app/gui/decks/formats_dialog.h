#pragma once

#include "app/gui/decks/formats/formats_dialog.h"
