//! Kinds of stone with random answers to every question.

use damson_core::Look;
use damson_fission::{Fate, Offset, Role, StoneKind, Stop};
use fastrand::Rng;
use std::hash::{DefaultHasher, Hash, Hasher};

/// One of [`Invented::COUNT`] kinds, which may become each other or a usual kind.
#[derive(Clone, Copy)]
pub(crate) struct Invented {
    pub(crate) number: u8,
    pub(crate) seed: u64,
}

impl Invented {
    pub(crate) const COUNT: u8 = 3;
    const NAMES: [&str; 5] = ["first", "second", "third", "regular stone", "light stone"];

    /// The same dice whenever the same `question` is asked.
    fn dice(&self, question: impl Hash) -> Rng {
        let mut hasher = DefaultHasher::new();
        (self.seed, self.number, question).hash(&mut hasher);
        Rng::with_seed(hasher.finish())
    }

    /// Whether the kinds of this seed depart from the default of `method`, so that each method is
    /// also tried alone.
    fn overrides(&self, method: &str) -> bool {
        Self { number: 0, ..*self }.dice(method).bool()
    }
}

fn squares(mut dice: Rng) -> Vec<Offset> {
    let far = Offset::new(dice.i8(-3..=3), dice.i8(-3..=3));
    let all = Offset::BLOCK.into_iter().chain([far]);
    all.filter(|_| dice.bool()).collect()
}

impl StoneKind for Invented {
    fn look(&self) -> Look {
        let letters = [b'C', b'c'].map(|first| char::from(first + self.number));
        Look::new(Self::NAMES[usize::from(self.number)], letters)
    }

    fn article(&self) -> String {
        "It does as the dice say.".to_owned()
    }

    fn slides(&self, heading: Offset) -> bool {
        !self.overrides("slides") || self.dice(("slides", heading)).u8(..4) > 0
    }

    fn range(&self, heading: Offset) -> Option<usize> {
        let range = self.dice(("range", heading)).usize(..6);
        (self.overrides("range") && range < 4).then_some(range)
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        squares(self.dice(("hit", heading)))
    }

    fn cleared_on_landing(&self, heading: Offset, stop: Stop) -> Vec<Offset> {
        let mut dice = self.dice(("landing", heading, stop));
        match self.overrides("landing") && dice.bool() {
            true => squares(dice),
            false => Vec::new(),
        }
    }

    fn fate(&self, role: Role) -> Fate {
        let mut dice = self.dice(role);
        let name = dice.choice(Self::NAMES).unwrap().to_owned();
        let fates = [
            Fate::Removed,
            Fate::Unharmed,
            Fate::ChangesSide,
            Fate::Becomes(name),
            Fate::Explodes(squares(dice.fork())),
        ];
        let fate = dice.choice(fates).filter(|_| self.overrides("fate"));
        fate.unwrap_or(Fate::Removed)
    }
}
