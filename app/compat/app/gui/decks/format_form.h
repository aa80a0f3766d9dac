#pragma once

#include "app/gui/decks/formats/format_form.h"
