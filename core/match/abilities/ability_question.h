#pragma once

#include "core/match/prompt.h"
#include "core/match/scene.h"

#include <QCoreApplication>

namespace everzone {

/// What an ability asks of the seat to move, in the steps Choice and Consent: Decision's part for those. It refers to
/// the course, which must outlive it unchanged.
class AbilityQuestion {
    Q_DECLARE_TR_FUNCTIONS(AbilityQuestion)

public:
    AbilityQuestion(const MatchCourse& course, const engine::Pile& picked);

    /// The choice among cards that nothing tells apart, if that is all there is to choose.
    static std::optional<engine::Move> indifferentChoice(const engine::View& view);

    /// What is picked after a click on the scene's card in that seat and slot, or why the click does nothing.
    Result<engine::Pile> withCardToggled(int seat, int slot) const;
    /// Marks the offered cards where they lie, and lays out in the tray those that are in piles.
    void mark(Scene& scene) const;

    QString instruction() const;
    QString remark() const;
    QString sentence() const;

private:
    const MatchCourse& m_course;
    engine::View m_view;
    engine::Question m_question;
    engine::Pile m_picked;
};

} // namespace everzone
