#pragma once

#include "app/gui/cards/browser/card_model.h"
