//! The numbers that decide how selective the search is.

/// The numbers that decide how selective the search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tuning {
    /// How far from the last iteration's value the next is first looked for, in points.
    pub(super) aspiration: i32,
    /// The least depth at which a shallower search may stand in for a full one.
    pub(super) probcut_depth: i32,
    /// The points, for each ply of depth, by which that search must beat beta to be believed.
    pub(super) probcut_margin: i32,
    /// A calm position is not given that search if its evaluation is further than this below beta.
    pub(super) probcut_reach: i32,
    /// The points for each ply by which the evaluation must beat beta to be believed unsearched.
    pub(super) futility_margin: i32,
    /// The greatest depth at which it is.
    pub(super) futility_depth: i32,
    /// The least depth at which moves are reduced.
    pub(super) reduction_depth: i32,
    /// The moves that a null window tries before it reduces by one ply, and by two.
    pub(super) late: i32,
    pub(super) later: i32,
    /// From this depth on, it reduces by one more ply, starting a move later than `late`.
    pub(super) deep: i32,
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
    /// The least depth at which threads share out the moves.
    pub(super) shared_depth: i32,
    /// 1 if a threat at the horizon is answered before the position is evaluated.
    pub(super) parry: i32,
    /// The plies of optional captures that are followed. A crowded board has no end of them.
    pub(super) optional_plies: i32,
    /// The optional captures that are tried in one position.
    pub(super) optional_width: i32,
}

impl Tuning {
    pub(crate) const CHECKERS: Self = Self {
        aspiration: 6,
        probcut_depth: 3,
        probcut_margin: 10,
        probcut_reach: 20,
        futility_margin: 18,
        futility_depth: 8,
        reduction_depth: 2,
        late: 1,
        later: 4,
        deep: 5,
        open_late: 1,
        behind: 25,
        threat: 1,
        drop_depth: 3,
        kept: 2,
        shared_depth: 4,
        parry: 1,
        optional_plies: 6,
        optional_width: 3,
    };

    /// Any move of Fission is taken to make a threat.
    pub(crate) const FISSION: Self = Self {
        aspiration: 12,
        futility_margin: 20,
        futility_depth: 2,
        deep: i32::MAX,
        open_late: 3,
        threat: 0,
        kept: 3,
        ..Self::CHECKERS
    };

    /// The same with no move reduced and no position pruned.
    pub(super) fn exhaustive(self) -> Self {
        Self {
            probcut_depth: i32::MAX,
            futility_depth: 0,
            reduction_depth: i32::MAX,
            drop_depth: 0,
            ..self
        }
    }

    /// The number called `name`, which has hyphens for underscores.
    pub(crate) fn named(&mut self, name: &str) -> Option<&mut i32> {
        macro_rules! one_of {
            ($($field:ident)*) => {
                match name.replace('-', "_").as_str() {
                    $(stringify!($field) => Some(&mut self.$field),)*
                    _ => None,
                }
            };
        }
        one_of!(
            aspiration probcut_depth probcut_margin probcut_reach futility_margin futility_depth
            reduction_depth late later deep open_late behind threat drop_depth kept shared_depth
            parry optional_plies optional_width
        )
    }
}
