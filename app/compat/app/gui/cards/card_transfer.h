#pragma once

#include "app/gui/cards/transfer/card_transfer.h"
