#pragma once

#include "core/base/json_node.h"
#include "core/decks/format.h"
#include "core/engine/setup.h"

#include <QJsonObject>

#include <array>
#include <span>

namespace everzone {

/// Quick, medium and intense.
inline constexpr std::array commandPointChoices{10, 20, 30};

QStringList commandPointWords();
bool isCommandPointChoice(int points);
/// "20 (medium)"; a number that is no choice stands alone.
QString commandPointsLabel(int points);
Result<int> readCommandPoints(const JsonNode& node);

/// A rule that a format or a match can switch on. Files, the library and the dialogs all go by these rows.
struct RuleOption {
    const char* id; ///< Names its check box.
    bool Format::*inFormat;
    bool engine::Options::*inEngine;
    const char* key; ///< In a file's "options".
    QJsonValue off;  ///< What a file says for the standard rule.
    QJsonValue on;
    const char* sentence; ///< Untranslated, as is `phrase`.
    const char* phrase;

    /// For a check box.
    QString label() const;
    /// For a format's summary.
    QString shortLabel() const;
};

std::span<const RuleOption> ruleOptions();
QStringList ruleOptionKeys();

engine::Options optionsOf(const Format& format);
void setOptions(Format& format, engine::Options options);

QJsonObject optionsToJson(engine::Options options);
/// What is left out is off. Unknown keys are the caller's business.
Result<engine::Options> readOptions(const JsonNode& node);

} // namespace everzone
