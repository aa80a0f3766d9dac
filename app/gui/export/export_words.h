#pragma once

#include "app/render/documents/deck_export.h"

namespace everzone {

/// How the dialog presents one kind of export, in the current language.
struct ExportWords {
    QString title;
    QString iconName;
    QString explanation;
    QString fileFilter;
};

ExportWords wordsFor(ExportKind kind);

} // namespace everzone
