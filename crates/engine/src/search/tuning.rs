//! The numbers that decide how selective the search is.

/// The numbers that decide how selective the search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tuning {
    /// The least depth at which a shallower search may stand in for a full one.
    pub(super) probcut_depth: i32,
    /// The points, for each ply of depth, by which that search must beat beta to be believed.
    pub(super) probcut_margin: i32,
    /// A calm position is not given that search if its evaluation is further than this below beta.
    pub(super) probcut_reach: i32,
    /// The points for each ply by which the evaluation must beat beta, at smaller depths.
    pub(super) futility_margin: i32,
    /// The least depth at which moves are reduced.
    pub(super) reduction_depth: i32,
    /// The moves that a null window tries before it reduces by one ply, and by two.
    pub(super) late: i32,
    pub(super) later: i32,
    /// The moves that an open window tries before it reduces by one ply.
    pub(super) open_late: i32,
    /// Moves lose one more ply where the evaluation is further than this below alpha.
    pub(super) behind: i32,
    /// The plies that a move gets back for making a threat.
    pub(super) threat: i32,
    /// The greatest depth at which late moves are dropped, if the evaluation is not above alpha.
    pub(super) drop_depth: i32,
    /// The moves that are tried before any is dropped, and one more for each ply of depth.
    pub(super) kept: i32,
    /// 1 if a threat at the horizon is answered before the position is evaluated.
    pub(super) parry: i32,
    /// The plies of optional captures that are followed. A crowded board has no end of them.
    pub(super) optional_plies: i32,
    /// The optional captures that are tried in one position.
    pub(super) optional_width: i32,
}

impl Tuning {
    pub(crate) const CHECKERS: Self = Self {
        probcut_depth: 3,
        probcut_margin: 10,
        probcut_reach: 20,
        futility_margin: 20,
        reduction_depth: 2,
        late: 1,
        later: 4,
        open_late: 1,
        behind: 25,
        threat: 1,
        drop_depth: 3,
        kept: 3,
        parry: 1,
        optional_plies: 6,
        optional_width: 3,
    };

    /// Any move of Fission is taken to make a threat.
    pub(crate) const FISSION: Self = Self {
        open_late: 3,
        threat: 0,
        ..Self::CHECKERS
    };

    /// The same with no move reduced and no position pruned.
    pub(super) fn exhaustive(self) -> Self {
        Self {
            probcut_depth: i32::MAX,
            futility_margin: i16::MAX.into(),
            reduction_depth: i32::MAX,
            drop_depth: 0,
            ..self
        }
    }

    /// The number called `name`.
    pub(crate) fn named(&mut self, name: &str) -> Option<&mut i32> {
        Some(match name {
            "probcut-depth" => &mut self.probcut_depth,
            "probcut-margin" => &mut self.probcut_margin,
            "probcut-reach" => &mut self.probcut_reach,
            "futility-margin" => &mut self.futility_margin,
            "reduction-depth" => &mut self.reduction_depth,
            "late" => &mut self.late,
            "later" => &mut self.later,
            "open-late" => &mut self.open_late,
            "behind" => &mut self.behind,
            "threat" => &mut self.threat,
            "drop-depth" => &mut self.drop_depth,
            "kept" => &mut self.kept,
            "parry" => &mut self.parry,
            "optional-plies" => &mut self.optional_plies,
            "optional-width" => &mut self.optional_width,
            _ => return None,
        })
    }
}
