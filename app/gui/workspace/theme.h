#pragma once

#include "app/render/colours.h"

#include <QIcon>

namespace everzone {

enum class Theme { Dark, Light };

/// Styles the whole application. It also makes every label and tool tip show its text as plain text, unless the label
/// asks for Qt::RichText, so that a card called "<b>" is safe anywhere.
void applyTheme(Theme theme);
Theme currentTheme();
const Colours& colours();

/// resources/icons/NAME.svg, sharp at any scale; in the theme's text colour unless another is given.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace everzone
