#pragma once

#include <QVariant>

class QComboBox;
class QWidget;

namespace everzone {

/// A drop-down list that fits a narrow panel, whatever its entries.
QComboBox* makeChoice(const QString& name);

/// For a choice whose entries hold numbers. It is left alone if it has no such entry.
void choose(QComboBox* choice, const QVariant& data);
qint64 chosen(const QComboBox* choice);

/// The input under its label. To hide both, hide the input's parent.
QWidget* fieldOf(const QString& title, QWidget* input, QWidget* beside = nullptr);

} // namespace everzone
