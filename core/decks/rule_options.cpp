#include "core/decks/rule_options.h"

#include "core/base/fill.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct RuleOptions {
    Q_DECLARE_TR_FUNCTIONS(RuleOptions)
};

} // namespace

std::span<const RuleOption> ruleOptions()
{
    static const std::vector<RuleOption> rows{
        {"rangeHighest", &Format::rangeHighest, &engine::Options::rangeHighest, "range", "sum", "highest",
         QT_TRANSLATE_NOOP("RuleOptions", "An army's range is its highest unit's, not the sum"),
         QT_TRANSLATE_NOOP("RuleOptions", "highest range")},
        {"keepHand", &Format::keepHand, &engine::Options::keepHand, "keepHand", false, true,
         QT_TRANSLATE_NOOP("RuleOptions", "Cards left in hand are kept for the next battle"),
         QT_TRANSLATE_NOOP("RuleOptions", "hands are kept")},
    };
    return rows;
}

QString RuleOption::label() const
{
    return RuleOptions::tr(sentence);
}

QString RuleOption::shortLabel() const
{
    return RuleOptions::tr(phrase);
}

QStringList ruleOptionKeys()
{
    QStringList keys;
    for (const RuleOption& option : ruleOptions())
        keys << option.key;
    return keys;
}

engine::Options optionsOf(const Format& format)
{
    engine::Options options;
    for (const RuleOption& option : ruleOptions())
        options.*option.inEngine = format.*option.inFormat;
    return options;
}

void setOptions(Format& format, engine::Options options)
{
    for (const RuleOption& option : ruleOptions())
        format.*option.inFormat = options.*option.inEngine;
}

QJsonObject optionsToJson(engine::Options options)
{
    QJsonObject object;
    for (const RuleOption& option : ruleOptions())
        object.insert(option.key, options.*option.inEngine ? option.on : option.off);
    return object;
}

Result<engine::Options> readOptions(const JsonNode& node)
{
    RETURN_IF_ERROR(node.orElse(QJsonObject()).checkObject());
    engine::Options options;
    for (const RuleOption& option : ruleOptions()) {
        const JsonNode given = node[option.key].orElse(option.off);
        if (option.on.isBool())
            RETURN_IF_ERROR(given.flag());
        else
            RETURN_IF_ERROR(given.choice({option.off, option.on}));
        options.*option.inEngine = given.value() == option.on;
    }
    return options;
}

QStringList commandPointWords()
{
    QStringList words;
    for (const int points : commandPointChoices)
        words << QString::number(points);
    return words;
}

bool isCommandPointChoice(int points)
{
    return std::ranges::count(commandPointChoices, points) > 0;
}

QString commandPointsLabel(int points)
{
    const QStringList patterns{RuleOptions::tr("%1 (quick)"), RuleOptions::tr("%1 (medium)"),
                               RuleOptions::tr("%1 (intense)")};
    return fill(patterns.value(std::ranges::find(commandPointChoices, points) - commandPointChoices.begin(), "%1"),
                points);
}

Result<int> readCommandPoints(const JsonNode& node)
{
    QJsonArray choices;
    std::ranges::for_each(commandPointChoices, [&](int points) { choices << points; });
    RETURN_IF_ERROR(node.choice(choices));
    return node.value().toInt();
}

} // namespace everzone
