#include "app/gui/lab/form_fields.h"

#include "app/gui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace everzone {

QComboBox* makeChoice(const QString& name)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return choice;
}

QWidget* fieldOf(const QString& title, QWidget* input, QWidget* beside)
{
    input->setAccessibleName(title);
    auto* row = new QHBoxLayout;
    row->addWidget(input, 1);
    if (beside)
        row->addWidget(beside);
    auto* field = new QWidget;
    auto* layout = new QVBoxLayout(field);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(makeLabel(title, TextRole::Muted));
    layout->addLayout(row, 1);
    return field;
}

void choose(QComboBox* choice, const QVariant& data)
{
    if (const int index = choice->findData(data.toLongLong()); index >= 0)
        choice->setCurrentIndex(index);
}

qint64 chosen(const QComboBox* choice)
{
    return choice->currentData().toLongLong();
}

} // namespace everzone
