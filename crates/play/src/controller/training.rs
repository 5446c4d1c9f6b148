//! A game that is an exercise. The [`Drill`] decides, and the controller makes the moves.

use super::{Controller, LiveGame};
use crate::action::{Action, Ask, Edit, Play};
use crate::drill::{Briefing, Drill, Stage};
use crate::exercise::Exercise;
use crate::refusal::Refusal;
use crate::seating::Seating;
use crate::studied::Studied;
use crate::task::EngineGoal;
use crate::tree::NodeId;
use crate::viewer::Viewer;
use damson_core::{GameState, Notation, Side};
use damson_puzzles::{Finding, Query};
use damson_record::Record;

impl Controller {
    /// The game of `exercise`, with its solver at the bottom. It counts as changed only once the
    /// player has written in it.
    pub fn drilling(exercise: Exercise) -> Self {
        let mut record = Record::new(exercise.start.clone());
        record.line = exercise.lead.iter().collect();
        let mut controller = Self::new(record);
        controller.seating.computer = Seating::only(exercise.solver.opponent());
        controller.viewer.viewpoint.is_flipped = exercise.solver == Side::Second;
        controller.work.studied = Some(Studied::ALL);
        controller.drill = Some(Box::new(Drill::new(exercise)));
        controller
    }

    /// A stand-in at the start of `rules`, while `query` looks for an exercise for
    /// [`LiveGame::found`].
    pub fn seeking(rules: GameState, query: Query) -> Self {
        let mut controller = Self::drilling(Exercise::stand_in(rules, query));
        if let Some(drill) = &mut controller.drill {
            drill.stage = Stage::Seeking(query);
        }
        controller
    }
}

impl LiveGame {
    /// The exercise that a stand-in has found.
    pub fn found(&self) -> Option<&Exercise> {
        let Stage::Found(exercise) = &self.drill.as_ref()?.stage else {
            return None;
        };
        Some(exercise)
    }

    /// Whether a stand-in has found that its ending needs tables which are not there.
    pub fn lacks_tables(&self) -> bool {
        (self.drill.as_ref()).is_some_and(|it| matches!(it.stage, Stage::NoTables(..)))
    }

    /// The exercise that it is, if any.
    pub fn exercise(&self) -> Option<&Exercise> {
        Some(&self.drill.as_ref()?.exercise)
    }

    /// The exercise and whether it was solved unaided, once that is settled.
    pub fn mark(&self) -> Option<(&Exercise, bool)> {
        let drill = self.drill.as_ref()?;
        Some((&drill.exercise, drill.mark?))
    }

    /// Whether the solver came to the exercise's end themselves, if with help, or was shown its solution.
    pub fn finish(&self) -> Option<bool> {
        self.drill.as_ref()?.finish()
    }

    /// What the trainer says, with moves in `notation`, if this is an exercise.
    pub fn briefing(&self, notation: Notation) -> Option<Briefing> {
        Some(self.drill.as_ref()?.briefing(&self.game, notation))
    }

    pub(super) fn apply_in_drill(
        &mut self,
        viewer: &mut Viewer,
        action: Action,
    ) -> Result<(), Refusal> {
        match action {
            Action::Play(play) => self.play_in_drill(viewer, play),
            Action::Edit(Edit::PlayFromHere | Edit::MainLine) => Err(Refusal::NotInTraining),
            Action::Ask(Ask::Hint) if self.is_solving(viewer) => self.give_hint(viewer),
            Action::Ask(_) if self.is_solving(viewer) => Err(Refusal::NotInTraining),
            Action::Browse(_) | Action::Edit(_) | Action::Ask(_) => {
                self.dispatch(viewer, action)?;
                // The engine's lines would give the answer away.
                if viewer.viewpoint.is_analysing {
                    self.tell(Drill::forfeit);
                }
                Ok(())
            }
        }
    }

    /// Undo is another try, and resigning shows the solution.
    fn play_in_drill(&mut self, viewer: &mut Viewer, play: Play) -> Result<(), Refusal> {
        match play {
            Play::Move(..) if self.is_solving(viewer) => {
                self.play(viewer, play).map(|()| self.submit())
            }
            Play::Move(..) => self.play(viewer, play),
            Play::Undo => self.go_back(viewer, Drill::retry),
            Play::Resign(_) => self.go_back(viewer, Drill::reveal),
            Play::Redo | Play::Level(_) | Play::Engine(_) | Play::Pause(_) => {
                Err(Refusal::NotInTraining)
            }
            Play::Draw(_) | Play::Accept | Play::Decline => Err(Refusal::NotInTraining),
        }
    }

    fn give_hint(&mut self, viewer: &Viewer) -> Result<(), Refusal> {
        self.lock(viewer).map_or(Ok(()), Err)?;
        self.tell(Drill::hint);
        Ok(())
    }

    /// Why the solver cannot move now.
    pub(super) fn drill_lock(&self, viewer: &Viewer) -> Option<Refusal> {
        if viewer.viewpoint.is_analysing {
            return None;
        }
        let drill = self.drill.as_ref()?;
        match drill.query(self.game.turns().len()) {
            _ if matches!(drill.stage, Stage::Solving) => None,
            _ if drill.is_wrong() => Some(Refusal::WrongMoveStands),
            Some(_) => Some(Refusal::ComputersMove),
            None => Some(Refusal::ExerciseOver),
        }
    }

    /// Whether the engine's opinion would give an answer away.
    pub(super) fn is_solving(&self, viewer: &Viewer) -> bool {
        self.drill.is_some() && !viewer.viewpoint.is_analysing
    }

    pub(super) fn drill_goal(&self) -> Option<EngineGoal> {
        let (plies, query) = self.drill.as_ref()?.query(self.game.turns().len())?;
        Some(EngineGoal::Train(self.node_after(plies), query))
    }

    pub(super) fn hear_finding(&mut self, viewer: &mut Viewer, finding: Finding) {
        let game = self.game.state();
        if let Some(turn) = self.drill.as_mut().and_then(|it| it.hear(finding, game)) {
            self.advance(viewer, (&turn).into());
        }
    }

    fn submit(&mut self) {
        if let (Some(drill), Some(turn)) = (&mut self.drill, self.game.turns().last()) {
            drill.hear_move(turn.clone(), self.game.state());
        }
    }

    /// Goes back to the solver's present turn, if the drill takes the `step`. A wrong try with notes
    /// stays, as a variation.
    fn go_back(
        &mut self,
        viewer: &mut Viewer,
        step: fn(&mut Drill) -> Result<usize, Refusal>,
    ) -> Result<(), Refusal> {
        let anchor = step(self.drill.as_mut().ok_or(Refusal::NotInTraining)?)?;
        let route = self.tree.route(self.game.node());
        (viewer.viewpoint.is_analysing, viewer.browsing) = (false, None);
        self.end_at(self.node_after(anchor));
        if let Some(wrong) = route
            .get(anchor)
            .filter(|id| !self.tree.has_words_from(**id))
        {
            self.tree.remove(*wrong);
        }
        self.settle();
        Ok(())
    }

    fn tell(&mut self, news: fn(&mut Drill)) {
        self.drill.as_deref_mut().into_iter().for_each(news);
    }

    fn node_after(&self, plies: usize) -> NodeId {
        let later = self.game.turns().len() - plies;
        let mut route = self.tree.backward(self.game.node());
        route.nth(later).unwrap_or_default()
    }
}
