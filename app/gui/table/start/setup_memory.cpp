#include "app/gui/table/start/setup_memory.h"

#include "app/gui/workspace/workspace.h"
#include "core/base/json.h"
#include "core/exchange/format_file.h"

#include <QCheckBox>
#include <QComboBox>

namespace everzone {
namespace {

constexpr auto settingKey = "table/last-setup";
constexpr auto formatKey = "format";

/// A deck goes by its id, since decks come and go; the other lists never change.
QString keyOf(const QComboBox& list, int row)
{
    return list.itemData(row).isValid() ? list.itemData(row).toString() : QString::number(row);
}

} // namespace

void rememberSetup(const QWidget& dialog, Workspace& workspace, const Format& format)
{
    QJsonObject choices{{formatKey, formatToJson(format)}};
    for (const QComboBox* list : dialog.findChildren<QComboBox*>())
        choices.insert(list->objectName(), keyOf(*list, list->currentIndex()));
    for (const QCheckBox* box : dialog.findChildren<QCheckBox*>())
        choices.insert(box->objectName(), box->isChecked());
    choices.remove("deck0");
    workspace.setSetting(settingKey, QString::fromUtf8(jsonBytes(choices)));
}

void recallSetup(QWidget& dialog, Workspace& workspace, const Format& format)
{
    const auto stored = parseJson(workspace.setting(settingKey).toUtf8());
    QJsonObject choices = stored ? stored->toObject() : QJsonObject();
    if (choices.value(formatKey).toObject() == formatToJson(format)) {
        for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
            box->setChecked(choices.value(box->objectName()).toBool(box->isChecked()));
    } else {
        choices.remove("commandPoints");
    }
    for (QComboBox* list : dialog.findChildren<QComboBox*>()) {
        for (int row = 0; row < list->count(); ++row) {
            if (keyOf(*list, row) == choices.value(list->objectName()).toString())
                list->setCurrentIndex(row);
        }
    }
}

} // namespace everzone
