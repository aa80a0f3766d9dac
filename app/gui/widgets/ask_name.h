#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace everzone {

/// Asks for a name in a small dialog. The answer is tidied and may be empty; there is none if the user cancels.
std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label, const QString& name);

} // namespace everzone
