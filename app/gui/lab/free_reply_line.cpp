#include "app/gui/lab/free_reply_line.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "core/lab/explain/explanation_words.h"
#include "core/lab/search/optimise.h"

#include <QCoreApplication>
#include <QLabel>

namespace everzone {
namespace {

struct FreeReplyWords {
    Q_DECLARE_TR_FUNCTIONS(FreeReplyWords)
};

} // namespace

QLabel* makeFreeReplyLine(const lab::Study& study, const Catalogue& catalogue)
{
    QLabel* line = makeParagraph(FreeReplyWords::tr("Looking for the best reply with no limit…"));
    line->setObjectName("adviceFreeReply");
    lab::Conditions conditions = study.conditions;
    conditions.matches = lab::usualOptimiseMatches;
    const auto work = [deck = study.deck, catalogue, conditions](Progress& progress) {
        return lab::findFreeReply(deck, catalogue, conditions, progress);
    };
    (new BackgroundJob(line))->start(work, [line](const Result<lab::FreeReply>& reply) {
        line->setText(reply ? lab::describeFreeReply(*reply) : reply.error().text());
    });
    return line;
}

} // namespace everzone
