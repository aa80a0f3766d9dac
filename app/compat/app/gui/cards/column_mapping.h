#pragma once

#include "app/gui/cards/transfer/column_mapping.h"
