#pragma once

#include "app/gui/cards/browser/shared_index.h"
