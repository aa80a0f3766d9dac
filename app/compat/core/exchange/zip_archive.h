#pragma once

#include "core/exchange/tables/zip_archive.h"
