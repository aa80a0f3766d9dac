#include "app/gui/lab/search/question.h"

#include "app/render/lab/search_parts.h"
#include "core/base/fill.h"
#include "core/base/wording.h"
#include "core/decks/legality.h"
#include "core/lab/explain/explanation_words.h"
#include "core/lab/findings.h"
#include "core/search/card_index.h"
#include "core/search/query_parser.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct QuestionWords {
    Q_DECLARE_TR_FUNCTIONS(QuestionWords)
};

Result<std::optional<QStringList>> codesAskedFor(const SearchQuestion& question, const Catalogue& catalogue)
{
    if (question.set.isEmpty() && question.query.isEmpty())
        return std::optional<QStringList>();
    const Result<Query> query = readQuery(question.query, catalogue.ownFieldNames());
    RETURN_IF_ERROR(query);
    QStringList codes;
    CardIndex index(catalogue);
    for (const Card* card : index.find(*query)) {
        if (question.set.isEmpty() || card->set == question.set)
            codes << card->code;
    }
    return std::optional(codes);
}

Deck startOf(const SearchQuestion& question, const Catalogue& catalogue)
{
    if (question.kind == SearchQuestion::Kind::BestReply)
        return {};
    Deck start = question.deck;
    if (question.start == SearchQuestion::Start::WholeDeck)
        return start;
    start.race = question.start == SearchQuestion::Start::Nothing ? Race::None : raceOf(start, catalogue);
    start.lines.removeIf([&](const DeckLine& line) {
        const Card* card = catalogue.find(line.code);
        return !card || (card->kind != Kind::BaseLocation && !question.limits.locked.contains(line.code));
    });
    return start;
}

/// A search that began from less than the user's deck has not measured that deck, and may not have beaten it.
Status compareWithOwnDeck(lab::OptimumFindings& found, const Catalogue& catalogue, Progress& progress)
{
    constexpr qint64 shareOfBudget = 50;
    lab::Study study = found.study;
    study.kind = lab::StudyKind::Comparison;
    study.baseline = std::exchange(study.deck, found.optimum.deck);
    study.conditions.matches = 1 + study.conditions.matches / shareOfBudget / study.opponents.size();
    ++study.conditions.seed;
    const Result<lab::Findings> findings = lab::playStudy(study, catalogue, progress);
    RETURN_IF_ERROR(findings);
    const lab::PairedTally tally = std::get<lab::Comparison>(findings->tally).total();
    found.optimum.score = tally.deck.estimate();
    found.optimum.startScore = tally.baseline.estimate();
    found.optimum.gain = tally.gain();
    return {};
}

/// The deck that the user would take to a table.
Deck freeReplyTarget(const SearchQuestion& question, const SearchAnswer& answer)
{
    if (question.kind == SearchQuestion::Kind::Metagame)
        return answer.metagame.decks.value(0).deck;
    return question.kind == SearchQuestion::Kind::BestDeck ? answer.found.optimum.deck : question.deck;
}

} // namespace

Result<SearchAnswer> findAnswer(const SearchQuestion& question, const Catalogue& catalogue, Progress& progress,
                                lab::SearchWatch& watch)
{
    SearchAnswer answer;
    if (question.kind == SearchQuestion::Kind::Metagame) {
        const auto codes = codesAskedFor(question, catalogue);
        RETURN_IF_ERROR(codes);
        const auto metagame =
            lab::findMetagame(*codes, catalogue, question.conditions, question.limits, progress, watch);
        RETURN_IF_ERROR(metagame);
        answer.metagame = *metagame;
        return answer;
    }

    const bool isReply = question.kind == SearchQuestion::Kind::BestReply;
    lab::Study& study = answer.found.study;
    study = {lab::StudyKind::MatchUps, isReply ? Deck() : question.deck,
             isReply ? QList{question.deck} : question.opponents};
    study.conditions = question.conditions;
    const Deck start = startOf(question, catalogue);
    const auto optimum =
        lab::optimise(start, study.opponents, catalogue, study.conditions, question.limits, progress, watch);
    RETURN_IF_ERROR(optimum);
    answer.found.limits = question.limits;
    answer.found.optimum = *optimum;
    if (start != study.deck && isLegal(study.deck, catalogue, study.conditions.format))
        RETURN_IF_ERROR(compareWithOwnDeck(answer.found, catalogue, progress));
    return answer;
}

QList<SearchCheck> checksFor(const SearchQuestion& question)
{
    QList<SearchCheck> checks;
    if (question.kind != SearchQuestion::Kind::Metagame)
        checks = {SearchCheck::Reasons, SearchCheck::StrongBot};
    if (lab::allowsFreeReply(question.conditions.format))
        checks << SearchCheck::FreeReply;
    return checks;
}

Result<SearchAnswer> makeCheck(SearchCheck check, const SearchQuestion& question, SearchAnswer answer,
                               const Catalogue& catalogue, Progress& progress)
{
    const auto keep = [&answer](auto& place, const auto& result) -> Result<SearchAnswer> {
        RETURN_IF_ERROR(result);
        place = *result;
        return answer;
    };
    lab::OptimumFindings& found = answer.found;
    lab::Conditions conditions = question.conditions;
    if (check == SearchCheck::FreeReply) {
        conditions.matches = std::min(conditions.matches, 2 * lab::usualOptimiseMatches);
        return keep(answer.freeReply,
                    lab::findFreeReply(freeReplyTarget(question, answer), catalogue, conditions, progress));
    }
    const auto measured = [&](const auto& measure) {
        return measure(found.study.deck, found.optimum.deck, found.study.opponents, catalogue, conditions, progress);
    };
    return check == SearchCheck::Reasons ? keep(found.explanation, measured(lab::explain))
                                         : keep(found.strongCheck, measured(lab::checkWithStrongBot));
}

QString titleOf(const SearchQuestion& question)
{
    if (question.kind == SearchQuestion::Kind::Metagame)
        return QuestionWords::tr("The metagame");
    return fill(question.kind == SearchQuestion::Kind::BestDeck ? QuestionWords::tr("The best deck for %1")
                                                                : QuestionWords::tr("What beats %1"),
                question.deck.name);
}

QString freeReplyText(const SearchQuestion& question, const SearchAnswer& answer)
{
    QString text = lab::describeFreeReply(*answer.freeReply);
    if (question.kind == SearchQuestion::Kind::BestDeck)
        return text;
    return fill("%1: %2", freeReplyTarget(question, answer).name, afterColon(text));
}

lab::Report reportOf(const SearchQuestion& question, const SearchAnswer& answer, const Catalogue& catalogue)
{
    lab::Report report = question.kind == SearchQuestion::Kind::Metagame
                             ? lab::metagameReport(answer.metagame, question.conditions, question.limits, catalogue)
                             : lab::optimumReport(answer.found, catalogue);
    if (question.kind != SearchQuestion::Kind::Metagame)
        report.title = titleOf(question);
    if (question.kind == SearchQuestion::Kind::BestReply)
        report.headlines.first().label =
            fill(QuestionWords::tr("The found deck's score against %1"), question.deck.name);
    if (answer.freeReply) {
        report.passages.append({QuestionWords::tr("With no copy limit"), {freeReplyText(question, answer)}});
        report.appendices << lab::listPassage(QuestionWords::tr("The best reply with no copy limit"),
                                              answer.freeReply->reply, catalogue);
    }
    return report;
}

} // namespace everzone
