#pragma once

#include "app/gui/cards/editing/card_form.h"
